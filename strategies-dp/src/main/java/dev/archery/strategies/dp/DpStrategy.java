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
    private static final int SAMPLES = 7;
    private static final int MIN_SAMPLED_RINGS = 8;
    private static final int MAX_SAMPLED_RINGS = 40;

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

    /**
     * Bids linear time, since the bounds nearly always keep the worst case away. They cannot on a small board with about one ratio.
     * That takes exponential time, up to about the square root of a cost: by then some set fills the capacity.
     */
    @Override
    public OptionalLong estimate(Contest contest) {
        if (contest instanceof Puzzle) {
            return OptionalLong.of(60);
        }
        int rings = contest.rings();
        if (rings < MIN_SAMPLED_RINGS || rings > MAX_SAMPLED_RINGS || !hasAboutOneRatio(contest)) {
            return OptionalLong.of(400 + 20L * rings);
        }
        double cost = 2.0 * contest.arrows() / rings;
        return OptionalLong.of((long) Math.min(600 * Math.sqrt(cost), 600 * Math.pow(1.28, rings)));
    }

    private static boolean hasAboutOneRatio(Contest contest) {
        double first = contest.value(0) / (contest.hits(0) + 1.0);
        for (int sample = 1; sample < SAMPLES; sample++) {
            int ring = sample * (contest.rings() - 1) / SAMPLES;
            if (Math.abs(contest.value(ring) / (contest.hits(ring) + 1.0) - first) > first / 64) {
                return false;
            }
        }
        return true;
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
