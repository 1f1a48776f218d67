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

    @Override
    public OptionalLong estimate(Contest contest) {
        if (contest instanceof Puzzle) {
            return OptionalLong.of(90);
        }
        return OptionalLong.of(contest.rings() <= MAX_SMALL_RINGS ? nanosIfSmall(contest) : nanosIfLarge(contest));
    }

    /** The time doubles with about every third item, or with every fifth where items repeat. */
    private static long nanosIfSmall(Contest contest) {
        long first = sampledHits(contest, 0);
        long second = sampledHits(contest, 1);
        boolean repeats = false;
        for (int sample = 2; sample < SAMPLES; sample++) {
            long hits = sampledHits(contest, sample);
            repeats |= hits == first || hits == second;
        }
        return 600 + (long) (230 * Math.exp(contest.rings() * (repeats ? 0.15 : 0.24)));
    }

    /** If only a few items fit together, the lists stay short. */
    private static long nanosIfLarge(Contest contest) {
        long sampled = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            sampled += sampledHits(contest, sample) + 1;
        }
        long fitting = 1 + Math.min(contest.rings(), contest.arrows() / (sampled / SAMPLES));
        return 2_000 + 20L * contest.rings() * Math.min(fitting * fitting, 1L << 30);
    }

    private static long sampledHits(Contest contest, int sample) {
        return contest.hits(sample * (contest.rings() - 1) / SAMPLES);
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
