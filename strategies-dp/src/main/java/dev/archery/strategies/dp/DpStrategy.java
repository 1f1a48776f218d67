package dev.archery.strategies.dp;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.internal.Guard;
import dev.archery.internal.Packer;
import dev.archery.internal.PuzzleContest;
import java.util.OptionalLong;

/**
 * Knapsack dynamic programming: ring by ring, keep the best gain for each number of arrows spent.
 *
 * <p>It takes any board. {@code PuzzleTable} is the idea at its smallest. {@code ExpandingCore} keeps only the entries
 * that could still lead to the best outcome, so its memory follows their number, never the size of the hit counts.
 */
public final class DpStrategy implements Strategy {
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
        return "Takes any board, but outgrows the heap when hit counts are huge and dozens of rings gain about the same"
                + " for each arrow.";
    }

    /**
     * Bids linear time, plus a share of the worst case: an entry for each set of rings, or for each number of arrows.
     * That share is capped, since on a big board the bound nearly always keeps the worst case away.
     */
    @Override
    public OptionalLong estimate(Contest contest) {
        if (contest instanceof PuzzleContest) {
            return OptionalLong.of(60);
        }
        int rings = contest.rings();
        long entries = Math.min(1L << Math.min(rings, 40), contest.arrows());
        return OptionalLong.of(200 + 25L * rings + entries / 16);
    }

    @Override
    public Outcome solve(Contest contest) {
        Guard.checkInterrupt();
        if (contest instanceof PuzzleContest puzzle) {
            return puzzle.take(PuzzleTable.bestRings(puzzle));
        }
        return Packer.solve(contest, ExpandingCore.PACKER);
    }
}
