package dev.archery.strategies.dp.subsetsum;

import dev.archery.knapsack.Guard;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * All totals up to a limit that the last few of some costs can make. A search of the earlier costs looks its rest up
 * here, so that the two meet in the middle, as in Horowitz and Sahni's algorithm.
 */
final class TailSums {
    /** The first index of the tail. */
    final int from;

    private final long limit;
    private final long[] totals;
    private final int size;

    /** Takes in as many of the last costs as it can in about {@code steps} steps. */
    TailSums(long[] costs, long limit, long steps, LongConsumer work) {
        long[] current = new long[Guard.hold(1, Long.BYTES)];
        long[] spare = {};
        int count = 1;
        int index = costs.length;
        for (long left = steps; index > 0 && left > 0; left -= count) {
            work.accept(count);
            long[] merged = spare;
            if (spare.length < 2L * count) {
                merged = new long[Guard.hold(2L * count, Long.BYTES)];
                Guard.release((long) spare.length * Long.BYTES);
            }
            count = merge(current, count, costs[--index], limit, merged);
            spare = current;
            current = merged;
        }
        Guard.release((long) spare.length * Long.BYTES);
        from = index;
        this.limit = limit;
        totals = current;
        size = count;
    }

    private static int merge(long[] totals, int size, long cost, long limit, long[] merged) {
        int count = 0;
        int plain = 0;
        for (int copy = 0; copy < size && totals[copy] + cost <= limit; copy++) {
            long total = totals[copy] + cost;
            for (; plain < size && totals[plain] < total; plain++) {
                merged[count++] = totals[plain];
            }
            if (plain == size || totals[plain] != total) {
                merged[count++] = total;
            }
        }
        System.arraycopy(totals, plain, merged, count, size - plain);
        return count + size - plain;
    }

    void release() {
        Guard.release((long) totals.length * Long.BYTES);
    }

    /** Returns false only if no total of the tail lies in this range. */
    boolean mayReach(long min, long max) {
        if (max > limit) {
            return true;
        }
        int found = Arrays.binarySearch(totals, 0, size, max);
        return found >= 0 || totals[-found - 2] >= min;
    }
}
