package dev.archery.strategies.bitmask;

import dev.archery.Contest;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.Puzzle;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * Sets of items as bits: list the sets of two parts of the board, and let the two lists meet in the middle.
 *
 * <p>It relies on no bound, so its worst case is the best of the three: about 2<sup>n/2</sup> steps and as much memory
 * for n items, whatever the numbers. {@code PuzzleSets} is the idea at its smallest, and {@code TwoLists} the same on any
 * board.
 */
public final class BitmaskStrategy implements KnapsackStrategy {
    private static final int SAMPLES = 8;
    private static final int MAX_SMALL_RINGS = 40;

    /** Called by {@link java.util.ServiceLoader}. */
    public BitmaskStrategy() {}

    @Override
    public String id() {
        return "bitmask";
    }

    @Override
    public String purpose() {
        return "Item sets as bits, met in the middle. For boards whose huge numbers defeat every bound.";
    }

    @Override
    public String limits() {
        return "Takes any board, but is slow on big ones, and outgrows the heap from about 50 items of which none"
                + " dominates another.";
    }

    /** The lists stay short if the items are few or repeat, or if only a few fit together. A sample is enough to guess that. */
    @Override
    public OptionalLong estimate(Contest contest) {
        if (contest instanceof Puzzle) {
            return OptionalLong.of(90);
        }
        int rings = contest.rings();
        long sampled = 0;
        int repeats = 0;
        long first = contest.hits(0);
        long second = contest.hits((rings - 1) / SAMPLES);
        for (int i = 0; i < SAMPLES; i++) {
            long hits = contest.hits(i * (rings - 1) / SAMPLES);
            sampled += hits + 1;
            repeats += i > 1 && (hits == first || hits == second) ? 1 : 0;
        }
        long fitting = 1 + Math.min(rings, contest.arrows() / (sampled / SAMPLES));
        long ifFewFit = 2_000 + 20L * rings * Math.min(fitting * fitting, 1L << 30);
        // The time doubles with about every third item.
        int doublings = (repeats > 0 ? 5 : 8) * rings / 23;
        return OptionalLong.of(rings > MAX_SMALL_RINGS ? ifFewFit : 600 + (300L << doublings));
    }

    @Override
    public boolean stopsOnTime() {
        return true;
    }

    @Override
    public OptionalInt packPuzzle(Puzzle puzzle) {
        return OptionalInt.of(PuzzleSets.bestMerit(puzzle));
    }

    @Override
    public ItemSet pack(Knapsack items, Incumbent incumbent) {
        return new TwoLists(items, incumbent).best();
    }
}
