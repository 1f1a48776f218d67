package dev.archery.strategies.bitmask;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.Knapsack;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Affordable sets of items, in ascending order of both cost and gain. A set that gains no more than a cheaper one is left
 * out: whatever completes it would complete the cheaper one better. Of two equal sets, the winner of the tie stays.
 */
final class UndominatedSets {
    /** A merge looks for an interrupt after reading this many sets. */
    private static final int CHECK_INTERVAL = 1 << 15;

    /** The cost after the last set's, which no copy reaches. */
    private static final long SENTINEL_COST = 1L << 61;

    private final Knapsack items;
    private final Incumbent incumbent;
    private final Masks masks;
    private Row row = new Row(16);
    private Row spare = new Row(16);

    UndominatedSets(Knapsack items, Incumbent incumbent) {
        this.items = items;
        this.incumbent = incumbent;
        masks = new Masks(items);
        row.size = 1;
    }

    /**
     * Merges the sets with copies that hold one more item, and returns whether any copy was kept. A set that costs no
     * more than {@code maxCostThatFitsAllRemaining} can afford all that is to come, so only the best of those is needed.
     */
    boolean add(int item, long maxCostThatFitsAllRemaining) {
        long bit = masks.bitFor(item, row.masks, row.size);
        Row merged = spare.withRoomFor(2L * row.size + 1);
        boolean added = merge(items.cost(item), items.gain(item), bit, maxCostThatFitsAllRemaining, merged);
        spare = row;
        row = merged;
        if (!added) {
            masks.forgetLast();
        }
        return added;
    }

    /** Which set comes next, and whether it is kept, cannot be predicted. So signs choose them, and not branches. */
    private boolean merge(long moreCost, long moreGain, long bit, long maxCostThatFitsAllRemaining, Row merged) {
        long[] costs = row.costs;
        long[] gains = row.gains;
        long[] sets = row.masks;
        int size = row.size;
        int fitting = Math.abs(Arrays.binarySearch(costs, 0, size, items.arrows() - moreCost) + 1);
        boolean breaksTies = items.breaksTies();
        costs[size] = SENTINEL_COST;
        int kept = 0;
        int without = 0;
        long gainToBeat = -1;
        long union = 0;
        for (int with = 0; with < fitting; ) {
            int stop = with + without + CHECK_INTERVAL;
            incumbent.step(Math.min(fitting - with, CHECK_INTERVAL / 2));
            while (with < fitting && with + without < stop) {
                long lead = costs[with] + moreCost - costs[without];
                long onlyCopy = lead >> 63;
                long onlyPlain = -lead >> 63;
                long cost = costs[without] + (lead & onlyCopy);
                long gain = gains[without] | onlyCopy;
                long more = ((gains[with] + moreGain) | onlyPlain) - gain;
                long set = sets[without];
                long copy = sets[with] | bit;
                long isCopy = -more >> 63;
                if (breaksTies && more == 0 && !masks.winsTie(set, copy)) {
                    isCopy = -1;
                }
                gain += more & isCopy;
                set ^= (set ^ copy) & isCopy;
                without += 1 + (int) onlyCopy;
                with += 1 + (int) onlyPlain;
                long isKept = (gainToBeat - gain) >> 63;
                if (cost <= maxCostThatFitsAllRemaining && isKept != 0) {
                    kept = 0;
                }
                merged.set(kept, cost, gain, set);
                kept -= (int) isKept;
                union |= set & isKept;
                gainToBeat += (gain - gainToBeat) & isKept;
            }
        }
        for (; without < size; without++) {
            if (gains[without] > gainToBeat) {
                merged.set(kept++, costs[without], gains[without], sets[without]);
            }
        }
        incumbent.step(size - fitting);
        merged.size = kept;
        return (union & bit) != 0;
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
        private static final int BYTES = 3 * Long.BYTES;

        final long[] masks;
        final long[] costs;
        final long[] gains;
        int size;

        Row(long capacity) {
            int length = Guard.hold(capacity, BYTES);
            masks = new long[length];
            costs = new long[length];
            gains = new long[length];
        }

        /** Returns this row or a larger one, to be overwritten. */
        Row withRoomFor(long sets) {
            if (sets <= costs.length) {
                return this;
            }
            Row larger = new Row(sets + sets / 4);
            Guard.release((long) costs.length * BYTES);
            return larger;
        }

        void set(int index, long cost, long gain, long mask) {
            costs[index] = cost;
            gains[index] = gain;
            masks[index] = mask;
        }
    }
}
