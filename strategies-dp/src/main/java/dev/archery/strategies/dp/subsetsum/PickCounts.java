package dev.archery.strategies.dp.subsetsum;

import dev.archery.knapsack.Products;
import java.util.OptionalInt;

/**
 * Bounds the total of some ascending costs by the number of picks.
 *
 * <p>Any k picks cost no less than the first k costs, and no more than the last k. Between those, their total
 * moves in steps of the greatest common divisor of the costs' differences. For example, 7 prices that end in 99 always
 * add up to a total that ends in 93.
 */
final class PickCounts {
    static final int NONE = -1;

    /** The largest total that any count allows, or {@link #NONE}. */
    final long top;

    /** For each count up to the most that fit, the largest total that it allows, or {@link #NONE}. */
    private final long[] totals;

    private final int[] maxCountUpTo;

    /** No total may exceed the capacity. If a count is given, all others allow none. */
    PickCounts(long[] costs, long[] costBefore, OptionalInt given, long capacity) {
        int fitting = 0;
        while (fitting <= costs.length && costBefore[fitting] <= capacity) {
            fitting++;
        }
        totals = new long[fitting];
        maxCountUpTo = new int[fitting];
        long step = Products.commonDivisor(costs.length, index -> costs[index] - costs[0]);
        long largest = NONE;
        for (int count = 0; count < fitting; count++) {
            long max = Math.min(capacity, costBefore[costs.length] - costBefore[costs.length - count]);
            long total = step == 1 ? max : max - (max - costBefore[count]) % step;
            totals[count] = given.orElse(count) == count ? total : NONE;
            largest = Math.max(largest, totals[count]);
        }
        top = largest;
    }

    /** From now on, a count is possible only if it allows this total or more. */
    void require(long total) {
        for (int count = 0, max = NONE; count < totals.length; count++) {
            max = totals[count] >= total ? count : max;
            maxCountUpTo[count] = max;
        }
    }

    /** Returns the largest possible count up to one that fits, or {@link #NONE}. */
    int maxCountUpTo(int count) {
        return maxCountUpTo[count];
    }
}
