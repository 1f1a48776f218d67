package dev.archery.strategies.dp;

import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.expanding.Candidates;
import dev.archery.strategies.dp.expanding.ExpandingCore;
import dev.archery.strategies.dp.search.Search;

/**
 * The thresholds of the {@link Schedule} that tests lower, so that small boards run every search.
 *
 * @param firstSlice the steps that a small board gets before any auxiliary search is set up
 * @param minFreeItems how many items must be free before an {@code ExactFill} is worth setting up
 * @param minTiedItems how many items must be open before ties are worth a {@link SmallestRanksFirst}
 * @param statesPerItem how many states an {@link ExpandingCore} must have for each waiting item, before it starts a
 *     second table
 */
record Tuning(long firstSlice, int minFreeItems, int minTiedItems, int statesPerItem) {
    static final Tuning DEFAULT = new Tuning(1_500, 12, 48, 4);

    Search expandingCore(Subproblem problem, Candidates candidates) {
        return new ExpandingCore(problem, candidates, warmUp(), statesPerItem)
                .named("the expanding core", problem.incumbent);
    }

    /** Returns the steps after which a search first looks for a short cut of its own. */
    long warmUp() {
        return firstSlice / 6;
    }
}
