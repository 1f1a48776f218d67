package dev.archery.strategies.dfs;

import dev.archery.Contest;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.Puzzle;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * Depth-first search: take or concede each item, and turn back where the capacity left cannot gain enough.
 *
 * <p>It takes any board. Its memory is linear in the items; its time is exponential in the items that the bound cannot
 * tell apart. {@code PuzzleSearch} is the idea at its smallest, and {@code BoardSearch} the same on any board.
 */
public final class DfsStrategy implements KnapsackStrategy {
    /** Called by {@link java.util.ServiceLoader}. */
    public DfsStrategy() {}

    @Override
    public String id() {
        return "dfs";
    }

    @Override
    public String purpose() {
        return "Depth-first search with a bound. For small boards, and for any board when memory is short.";
    }

    @Override
    public String limits() {
        return "Takes any board, but needs exponential time when many items have about the same ratio.";
    }

    @Override
    public OptionalLong estimate(Contest contest) {
        int rings = contest.rings();
        long worstCase = 1L << Math.min(rings, 60);
        return OptionalLong.of(contest instanceof Puzzle ? 110 : 25L * rings + worstCase * 4);
    }

    @Override
    public boolean stopsOnTime() {
        return true;
    }

    @Override
    public OptionalInt packPuzzle(Puzzle puzzle) {
        return OptionalInt.of(PuzzleSearch.bestMerit(puzzle));
    }

    @Override
    public ItemSet pack(Knapsack items, Incumbent incumbent) {
        return new BoardSearch(items, incumbent).best();
    }
}
