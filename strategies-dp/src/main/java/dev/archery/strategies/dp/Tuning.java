package dev.archery.strategies.dp;

import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.expanding.Candidates;
import dev.archery.strategies.dp.expanding.ExpandingCore;
import dev.archery.strategies.dp.search.Search;

/**
 * The thresholds of the {@link Schedule} that tests lower, so that small boards run every search.
 *
 * @param firstSlice the steps that a small board gets before any auxiliary search is set up
 * @param windowItems about how many items the first {@code Window} of a small board has
 * @param minFreeItems how many items must be free before an {@code ExactFill} is worth setting up
 * @param minTiedItems how many items must be open before ties are worth a {@link SmallestRanksFirst}
 * @param statesPerItem how many states an {@link ExpandingCore} must have for each waiting item, before it starts a
 *     second table
 */
record Tuning(long firstSlice, int windowItems, int minFreeItems, int minTiedItems, int statesPerItem) {
    static final Tuning DEFAULT = new Tuning(1_500, 64, 12, 48, 4);

    Search expandingCore(Subproblem problem, Candidates candidates) {
        return new ExpandingCore(problem, candidates, warmUp(), statesPerItem);
    }

    /** Returns the steps after which a search first looks for a short cut of its own. */
    long warmUp() {
        return firstSlice / 6;
    }
}
