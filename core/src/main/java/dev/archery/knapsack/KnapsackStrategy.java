package dev.archery.knapsack;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.Strategy;
import dev.archery.internal.run.Lineup;
import dev.archery.internal.run.ToolkitSearch;
import java.util.OptionalInt;

/**
 * A strategy that only has to find the {@linkplain Knapsack best set} of items. The rest is done for it: the items, the
 * spare arrows, the outcome or the {@link Packing}, and reports of its progress.
 */
public interface KnapsackStrategy extends Strategy {
    /**
     * Finds the best set. It is called only where the greedy set is not plainly it, so there is a break item. One
     * contest may take two calls, with different items.
     *
     * @param incumbent takes better sets and tighter bounds, and must be told of the work with {@link Incumbent#step}
     * @return the best set, which is {@link Incumbent#best()} if it was offered. A {@linkplain #isExact
     *     heuristic} returns any affordable set, and the incumbent's counts if that is better
     * @throws GaveUpException if the search cannot finish
     */
    ItemSet pack(Knapsack items, Incumbent incumbent);

    /**
     * Finds the best set of one of the puzzle's own inputs, in place of {@link #pack}. This is optional: it saves the
     * microsecond that making the items takes.
     *
     * @return the best set of rings, as {@link Puzzle#take} wants it, or by default empty, to leave it to {@code pack}
     */
    default OptionalInt packPuzzle(Puzzle puzzle) {
        return OptionalInt.empty();
    }

    @Override
    default Outcome solve(Contest contest) {
        return Lineup.requireExact(this).search(contest, ToolkitSearch.NO_PROGRESS);
    }

    @Override
    default Outcome search(Contest contest, Progress progress) {
        return ToolkitSearch.search(this, contest, progress);
    }
}
