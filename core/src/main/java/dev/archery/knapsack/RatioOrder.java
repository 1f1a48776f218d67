package dev.archery.knapsack;

import java.util.Arrays;

/**
 * The items of a knapsack with more gain per unit of cost first, and among equal ratios the smaller rank, or in a packing
 * the earlier item. It bounds a search that decides the items in this order. It is immutable.
 */
public final class RatioOrder {
    private final Knapsack items;
    private final int[] order;

    /** What all the items before an index cost and gain together. */
    private final long[] costBefore;

    private final long[] gainBefore;

    RatioOrder(Knapsack items) {
        this.items = items;
        Guard.reserve(items.size(), Buckets.BYTES_TO_SORT + 2 * Long.BYTES);
        order = items.inRatioOrder(items.items());
        costBefore = new long[order.length + 1];
        gainBefore = new long[order.length + 1];
        for (int index = 0; index < order.length; index++) {
            costBefore[index + 1] = costBefore[index] + items.cost(order[index]);
            gainBefore[index + 1] = gainBefore[index] + items.gain(order[index]);
        }
    }

    /** Division rounds equal ratios alike and never swaps two, and the bits of positive doubles sort as they do. */
    static long key(long cost, long gain) {
        return -Double.doubleToRawLongBits(Products.asDouble(gain) / Products.asDouble(cost));
    }

    /** Returns some items with more gain per unit of cost first. Those with equal ratios keep their order. */
    static int[] sortStably(long[] costs, long[] gains, int[] some) {
        long[] keys = new long[some.length];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = key(costs[some[i]], gains[some[i]]);
        }
        int[] sorted = Buckets.sort(some, keys);
        for (int i = 1; i < keys.length; i++) {
            // The keys of ratios that differ can be equal if the numbers are huge.
            if (keys[i - 1] == keys[i] && compare(costs, gains, sorted[i - 1], sorted[i]) > 0) {
                return Arrays.stream(sorted)
                        .boxed()
                        .sorted((item, other) -> compare(costs, gains, item, other))
                        .mapToInt(item -> item)
                        .toArray();
            }
        }
        return sorted;
    }

    private static int compare(long[] costs, long[] gains, int item, int other) {
        return Products.compare(gains[other], costs[item], gains[item], costs[other]);
    }

    /** {@return the item at an index in the order} */
    public int item(int index) {
        return order[index];
    }

    /**
     * {@return false only if a set of the earlier items cannot beat its rival by adding items from an index on} To beat
     * it is to gain more, or as much for less, or where ties are broken, for the same cost.
     *
     * @param index the first index that is not decided, up to the number of items
     */
    public boolean isPromising(int index, long cost, long gain, ItemSet rival) {
        return couldGain(index, items.arrows() - cost, rival.gain() + items.gainStep() - gain)
                || couldGain(index, items.mostCostToMatch(rival) - cost, rival.gain() - gain);
    }

    /** Fills the capacity in ratio order, with a fraction of the first item that does not fit. Nothing gains more. */
    private boolean couldGain(int index, long capacity, long wanted) {
        if (capacity < 0) {
            return false;
        }
        long reach = costBefore[index] + capacity;
        int partial = SortedArrays.firstAbove(costBefore, index + 1, reach) - 1;
        long missing = wanted - (gainBefore[partial] - gainBefore[index]);
        if (partial == order.length) {
            return missing <= 0;
        }
        int item = order[partial];
        return Products.compare(reach - costBefore[partial], items.gain(item), missing, items.cost(item)) >= 0;
    }
}
