package dev.archery.strategies.bitmask;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.Knapsack;
import java.util.BitSet;

/**
 * Affordable sets of rings, in rising order of both cost and gain. A set that gains no more than a cheaper one is left
 * out: whatever completes it would complete the cheaper one better. Of two equal sets, the winner of the tie stays.
 */
final class RingSets {
    /** Merging looks for an interrupt whenever its count has none of these bits. */
    private static final int CHECK_EVERY = (1 << 14) - 1;

    private final Knapsack items;
    private final Incumbent incumbent;
    private final Masks masks;
    private Row row = new Row(16);
    private Row spare = new Row(16);

    RingSets(Knapsack items, Incumbent incumbent) {
        this.items = items;
        this.incumbent = incumbent;
        masks = new Masks(items);
        row.size = 1;
    }

    /**
     * Merges the sets with copies that hold one more item, and returns whether any copy was kept. A set that costs no
     * more than {@code carefree} can afford all that is to come, so only the best of those is needed.
     */
    boolean add(int item, long carefree) {
        int size = row.size;
        long bit = masks.bitFor(item, row.masks, size);
        Row merged = spare.withRoomFor(2L * size);
        long[] costs = row.costs;
        long[] gains = row.gains;
        long[] sets = row.masks;
        long moreCost = items.cost(item);
        long moreGain = items.gain(item);
        int kept = 0;
        int without = 0;
        long gainToBeat = -1;
        boolean added = false;
        for (int with = 0; ; with++) {
            if ((with & CHECK_EVERY) == 0) {
                incumbent.step(Math.min(size - with, CHECK_EVERY) + 1L);
            }
            // One turn past the last copy that fits lets the remaining sets through.
            boolean fits = with < size && costs[with] + moreCost <= items.arrows();
            long cost = fits ? costs[with] + moreCost : Long.MAX_VALUE;
            long gain = fits ? gains[with] + moreGain : -1;
            for (; without < size && costs[without] <= cost; without++) {
                if (gains[without] > gainToBeat
                        && (costs[without] < cost
                                || gains[without] > gain
                                || (gains[without] == gain && masks.winsTie(sets[without], sets[with] | bit)))) {
                    gainToBeat = gains[without];
                    kept = costs[without] <= carefree ? 0 : kept;
                    merged.set(kept++, costs[without], gainToBeat, sets[without]);
                }
            }
            if (!fits) {
                break;
            }
            if (gain > gainToBeat) {
                gainToBeat = gain;
                kept = cost <= carefree ? 0 : kept;
                merged.set(kept++, cost, gain, sets[with] | bit);
                added = true;
            }
        }
        merged.size = kept;
        spare = row;
        row = merged;
        if (!added) {
            masks.forgetLast();
        }
        return added;
    }

    int size() {
        return row.size;
    }

    long cost(int set) {
        return row.costs[set];
    }

    long gain(int set) {
        return row.gains[set];
    }

    BitSet items(int set) {
        return masks.items(row.masks[set]);
    }

    private static final class Row {
        final long[] masks;
        final long[] costs;
        final long[] gains;
        int size;

        Row(long capacity) {
            int length = Guard.reserve(capacity, 3 * Long.BYTES);
            masks = new long[length];
            costs = new long[length];
            gains = new long[length];
        }

        /** Returns this row or a larger one, to be overwritten. */
        Row withRoomFor(long sets) {
            return sets <= costs.length ? this : new Row(sets + sets / 4);
        }

        void set(int index, long cost, long gain, long mask) {
            costs[index] = cost;
            gains[index] = gain;
            masks[index] = mask;
        }
    }
}
