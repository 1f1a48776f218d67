package dev.archery.strategies.bitmask;

import dev.archery.internal.Guard;
import dev.archery.internal.Knapsack;

/** Meeting in the middle on any board: each set of one half is paired with the best affordable set of the other. */
final class Halves {
    /** One bit of a {@code long} for each, less the sign. */
    static final int MOST_ITEMS = Long.SIZE - 1;

    private Halves() {}

    static void takeBest(Knapsack items) {
        long[] bits = bitsByHeight(items);
        int middle = items.size() / 2;
        RingSets first = setsOf(items, bits, 0, middle);
        RingSets second = setsOf(items, bits, middle, items.size());

        long bestGain = 0;
        long bestCost = 0;
        long bestSet = 0;
        // Dearer sets gain more, so the best partner is the dearest that fits, and it only ever moves down.
        int partner = second.size() - 1;
        for (int i = 0; i < first.size(); i++) {
            if ((i & Guard.CHECK_EVERY) == 0) {
                Guard.checkInterrupt();
            }
            while (first.cost(i) + second.cost(partner) > items.arrows()) {
                partner--;
            }
            long gain = first.gain(i) + second.gain(partner);
            long cost = first.cost(i) + second.cost(partner);
            long set = first.set(i) | second.set(partner);
            if (gain > bestGain || (gain == bestGain && (cost < bestCost || (cost == bestCost && set > bestSet)))) {
                bestGain = gain;
                bestCost = cost;
                bestSet = set;
            }
        }
        for (int item = 0; item < items.size(); item++) {
            items.setTaken(item, (bestSet & bits[item]) != 0);
        }
    }

    /** Gives the lower ring the higher bit, so that of two tied sets the greater number wins. */
    private static long[] bitsByHeight(Knapsack items) {
        long[] bits = new long[items.size()];
        for (int item = 0; item < bits.length; item++) {
            int higherRings = 0;
            for (int other = 0; other < bits.length; other++) {
                higherRings += items.height(other) > items.height(item) ? 1 : 0;
            }
            bits[item] = 1L << higherRings;
        }
        return bits;
    }

    private static RingSets setsOf(Knapsack items, long[] bits, int from, int to) {
        RingSets sets = RingSets.onlyTheEmptySet();
        for (int item = from; item < to; item++) {
            sets = sets.withAndWithout(bits[item], items.cost(item), items.gain(item), items.arrows());
        }
        return sets;
    }
}
