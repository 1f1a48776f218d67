package dev.archery.strategies.bitmask;

import dev.archery.internal.Guard;

/**
 * Affordable sets of rings, in rising order of both cost and gain. A set that gains no more than a cheaper one is left
 * out: whatever completes it would complete the cheaper one better.
 */
final class RingSets {
    private final long[] sets;
    private final long[] costs;
    private final long[] gains;
    private int size;

    private RingSets(long capacity) {
        int length = Guard.reserve(capacity, 3 * Long.BYTES);
        sets = new long[length];
        costs = new long[length];
        gains = new long[length];
    }

    static RingSets onlyTheEmptySet() {
        RingSets empty = new RingSets(1);
        empty.size = 1;
        return empty;
    }

    /** Returns these sets, each with and without one more ring, by merging the two sorted lists. */
    RingSets withAndWithout(long bit, long cost, long gain, long arrows) {
        RingSets merged = new RingSets(2L * size);
        int without = 0;
        for (int with = 0; with < size && costs[with] + cost <= arrows; with++) {
            if ((with & Guard.CHECK_EVERY) == 0) {
                Guard.checkInterrupt();
            }
            for (; without < size && costs[without] <= costs[with] + cost; without++) {
                merged.offer(sets[without], costs[without], gains[without]);
            }
            merged.offer(sets[with] | bit, costs[with] + cost, gains[with] + gain);
        }
        for (; without < size; without++) {
            merged.offer(sets[without], costs[without], gains[without]);
        }
        return merged;
    }

    private void offer(long set, long cost, long gain) {
        int last = size - 1;
        if (size > 0 && cost == costs[last]) {
            if (gain > gains[last] || (gain == gains[last] && set > sets[last])) {
                sets[last] = set;
                gains[last] = gain;
            }
        } else if (size == 0 || gain > gains[last]) {
            sets[size] = set;
            costs[size] = cost;
            gains[size++] = gain;
        }
    }

    int size() {
        return size;
    }

    long set(int index) {
        return sets[index];
    }

    long cost(int index) {
        return costs[index];
    }

    long gain(int index) {
        return gains[index];
    }
}
