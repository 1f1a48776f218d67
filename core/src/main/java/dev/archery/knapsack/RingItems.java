package dev.archery.knapsack;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.internal.contest.ListedPlacement;
import dev.archery.internal.contest.Rules;
import java.util.BitSet;

/** The rings of a contest that are worth something and affordable, as a knapsack, and the way back to outcomes. */
final class RingItems {
    final Knapsack items;

    /** The margin if Ryan takes no ring. */
    final long baseline;

    private final Contest contest;
    private final int[] rings;

    /** Leaves out one ring, which may be -1. */
    RingItems(Contest contest, long arrows, int leftOut) {
        this.contest = contest;
        int length = Guard.reserve(contest.rings(), 3 * Long.BYTES + 2 * Integer.BYTES);
        long[] costs = new long[length];
        long[] gains = new long[length];
        rings = new int[length];
        int count = 0;
        long apeach = 0;
        // Backward, so that among rings of equal value the lower ring gets the lower number.
        for (int ring = length - 1; ring >= 0; ring--) {
            long cost = contest.hits(ring) + 1;
            long value = contest.value(ring);
            long atStake = cost > 1 ? value : 0;
            apeach += atStake;
            if (value > 0 && cost <= arrows && ring != leftOut) {
                costs[count] = cost;
                gains[count] = value + atStake;
                rings[count++] = ring;
            }
        }
        baseline = -apeach;
        items = new Knapsack(costs, gains, count, arrows, true);
    }

    /** Takes a set's rings with the fewest arrows, and puts the rest on the lowest ring. */
    Outcome place(ItemSet set, int lowest) {
        long[] shots = new long[contest.rings()];
        ItemSet.forEach(set.bits, item -> shots[rings[item]] = items.cost(item));
        boolean holdsLowest = shots[lowest] > 0;
        shots[lowest] += contest.arrows() - set.cost();
        boolean sparesTakeLowest = !holdsLowest && shots[lowest] > contest.hits(lowest);
        long margin = baseline + set.gain() + (sparesTakeLowest ? Rules.gain(contest, lowest) : 0);
        return new ListedPlacement(contest, margin, shots);
    }

    ItemSet setOf(Outcome outcome) {
        BitSet taken = new BitSet(items.size());
        for (int item = 0; item < items.size(); item++) {
            taken.set(item, outcome.winner(rings[item]) == Outcome.Winner.RYAN);
        }
        return items.setOf(taken);
    }
}
