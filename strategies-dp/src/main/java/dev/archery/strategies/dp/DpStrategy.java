package dev.archery.strategies.dp;

import dev.archery.Contest;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.Puzzle;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * Knapsack dynamic programming: item by item, keep the best gain for each total cost.
 *
 * <p>It takes any board. {@code PuzzleTable} is the idea at its smallest. {@code Window} and {@code ExpandingCore} keep only the entries
 * that could still lead to the best outcome, so memory follows their number, never the size of the hit counts.
 */
public final class DpStrategy implements KnapsackStrategy {
    /** Called by {@link java.util.ServiceLoader}. */
    public DpStrategy() {}

    @Override
    public String id() {
        return "dp";
    }

    @Override
    public String purpose() {
        return "Dynamic programming on an expanding core. For the puzzle itself and for big boards.";
    }

    @Override
    public String limits() {
        return "Takes any board, but outgrows the heap when hit counts are huge and dozens of items have about the same"
                + " ratio.";
    }

    /** Bids linear time, since the bounds nearly always keep the worst case away. */
    @Override
    public OptionalLong estimate(Contest contest) {
        return OptionalLong.of(contest instanceof Puzzle ? 60 : 400 + 20L * contest.rings());
    }

    @Override
    public boolean stopsOnTime() {
        return true;
    }

    @Override
    public OptionalInt packPuzzle(Puzzle puzzle) {
        return OptionalInt.of(PuzzleTable.bestMerit(puzzle));
    }

    @Override
    public ItemSet pack(Knapsack items, Incumbent incumbent) {
        new Schedule(Tuning.DEFAULT).solve(items, incumbent);
        return incumbent.best();
    }
}
