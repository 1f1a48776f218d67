package dev.archery.strategies.bitmask;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.internal.Exact;
import dev.archery.internal.Greedy;
import dev.archery.internal.Guard;
import dev.archery.internal.Knapsack;
import dev.archery.internal.Packer;
import dev.archery.internal.PuzzleContest;
import dev.archery.internal.SubsetSum;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Sets of rings as bits: list the sets of each half of the board, and let the halves meet in the middle.
 *
 * <p>It relies on no bound, so its worst case is the best of the three: about 2<sup>n/2</sup> steps and as much memory
 * for n rings, whatever the numbers. {@code PuzzleSets} is the idea at its smallest, and {@code Halves} the same on any
 * board. A board too large for that is taken only if a bitset of arrow totals can solve it.
 */
public final class BitmaskStrategy implements Strategy {
    /** Called by {@link java.util.ServiceLoader}. */
    public BitmaskStrategy() {}

    @Override
    public String id() {
        return "bitmask";
    }

    @Override
    public String purpose() {
        return "Ring sets as bits, met in the middle. For boards of few rings whose huge numbers defeat every bound.";
    }

    @Override
    public String limits() {
        return "Takes up to " + Halves.MOST_ITEMS + " rings that are worth taking, or any number if all gain the same"
                + " for each arrow. Hard boards outgrow the heap from about 50.";
    }

    @Override
    public Optional<String> refusal(Contest contest) {
        return isTooManyToHalve(contest) && !hasOneRatio(contest)
                ? Optional.of("bitmask takes up to " + Halves.MOST_ITEMS
                        + " rings unless all gain the same for each arrow, and this board has " + contest.rings())
                : Optional.empty();
    }

    @Override
    public OptionalLong estimate(Contest contest) {
        if (contest instanceof PuzzleContest) {
            return OptionalLong.of(90);
        }
        int rings = contest.rings();
        // Identical rings have one ratio too, but they need no search, and a pass over them would be time lost.
        boolean byBitset = rings > Halves.MOST_ITEMS
                && contest.hits(0) != contest.hits(1)
                && hasOneRatio(contest)
                && isTooManyToHalve(contest);
        return OptionalLong.of(byBitset ? 20L * rings : 200L * rings + Exact.cappedPowerOfTwo(rings / 2));
    }

    private static boolean isTooManyToHalve(Contest contest) {
        if (contest.rings() <= Halves.MOST_ITEMS) {
            return false;
        }
        int count = 0;
        for (int ring = 0; ring < contest.rings() && count <= Halves.MOST_ITEMS; ring++) {
            count += isWorthTaking(contest, ring) ? 1 : 0;
        }
        return count > Halves.MOST_ITEMS;
    }

    private static boolean hasOneRatio(Contest contest) {
        long lastCost = 0;
        long lastGain = 0;
        for (int ring = 0; ring < contest.rings(); ring++) {
            if (isWorthTaking(contest, ring)) {
                long cost = contest.hits(ring) + 1;
                long gain = Knapsack.gain(cost, contest.value(ring));
                if (!Exact.equal(gain, lastCost, lastGain, cost)) {
                    return false;
                }
                lastCost = cost;
                lastGain = gain;
            }
        }
        return true;
    }

    private static boolean isWorthTaking(Contest contest, int ring) {
        return contest.value(ring) > 0 && contest.hits(ring) < contest.arrows();
    }

    @Override
    public Outcome solve(Contest contest) {
        Guard.checkInterrupt();
        if (contest instanceof PuzzleContest puzzle) {
            return puzzle.take(PuzzleSets.bestRings(puzzle));
        }
        Optional<String> refusal = refusal(contest);
        if (refusal.isPresent()) {
            throw new GaveUpException(Reason.REFUSED, refusal.get());
        }
        return Packer.solve(contest, BitmaskStrategy::pack);
    }

    private static void pack(Knapsack items, Greedy greedy) {
        if (items.size() <= Halves.MOST_ITEMS) {
            Halves.takeBest(items);
            return;
        }
        items.sort(0, items.size());
        SubsetSum best = SubsetSum.of(items, 0, items.size(), items.arrows());
        if (best == null) {
            throw new GaveUpException(Reason.MEMORY, "the hit counts are too large for a bitset of arrow totals");
        }
        best.take();
    }
}
