package dev.archery.internal.rules;

import dev.archery.internal.contest.Rules;

/**
 * A knapsack that stands for a problem. Each choice that meets the rules fits it, and there has a profit of its value plus the
 * offset. Its first items are the problem's. Profits and weights may be negative, until {@link PlainKnapsack} has turned them round.
 *
 * @param price about what one more unit of capacity would gain
 */
@SuppressWarnings("ArrayRecordComponent")
record Reduction(long[] profits, long[] weights, long[] quantities, long capacity, long offset, double price) {
    /** A knapsack needs an item for each 10<sup>12</sup> of a total, so a constant uses only a share of the range of totals. */
    private static final int SHARE_OF_THE_RANGE = 8;

    /** Returns how many times some addends can be added to some numbers, within the range of a knapsack. */
    static long maxMultiple(long[] numbers, long[] addends, long[] quantities) {
        long byItem = (Rules.MAX_COUNT - Totals.largest(numbers, quantities))
                / Math.max(1, Totals.largest(addends, quantities));
        long byTotal = (Problem.MAX_TOTAL - Totals.spread(numbers, quantities))
                / Math.max(1, Totals.spread(addends, quantities))
                / SHARE_OF_THE_RANGE;
        return Math.max(0, Math.min(byItem, byTotal));
    }

    /** The multiple must be within {@link #maxMultiple} of 0. An item without a copy gets 0. */
    static long[] plus(long[] numbers, long multiple, long[] addends, long[] quantities) {
        long[] sums = new long[numbers.length];
        for (int item = 0; item < sums.length; item++) {
            sums[item] = quantities[item] == 0 ? 0 : numbers[item] + multiple * addends[item];
        }
        return sums;
    }
}
