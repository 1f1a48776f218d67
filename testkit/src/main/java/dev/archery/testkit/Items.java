package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.knapsack.Packing;
import java.util.List;

/** A knapsack problem on which strategies are tested and timed. */
public record Items(List<Item> list, long capacity) {
    /** One kind of item. The profit and the weight are for one copy. */
    public record Item(long profit, long weight, long quantity) {}

    public Items {
        list = List.copyOf(list);
    }

    /**
     * {@return one of each item, as a contest} An item becomes a ring that costs its weight and gains twice its profit.
     * One more ring, the last, is worth 0 and takes the spare arrows.
     *
     * @throws IllegalArgumentException if a number is beyond the limits of a contest, or a weight is 0
     */
    public Contest contest() {
        long[] values = new long[list.size() + 1];
        long[] hits = new long[list.size() + 1];
        for (int ring = 0; ring < list.size(); ring++) {
            Item item = list.get(ring);
            hits[ring] = item.weight - 1;
            values[ring] = item.weight == 1 ? 2 * item.profit : item.profit;
        }
        return Contest.of(values, hits, capacity);
    }

    /** {@return whether a packing holds only copies that exist and are worth something, adds up, and fits} */
    public boolean allow(Packing packing) {
        long profit = 0;
        long weight = 0;
        for (int index = 0; index < list.size(); index++) {
            Item item = list.get(index);
            if (packing.count(index) > (item.profit > 0 ? item.quantity : 0)) {
                return false;
            }
            profit += packing.count(index) * item.profit;
            weight += packing.count(index) * item.weight;
        }
        return profit == packing.profit() && weight == packing.weight() && weight <= capacity;
    }
}
