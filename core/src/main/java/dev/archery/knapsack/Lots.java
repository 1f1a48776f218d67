package dev.archery.knapsack;

import dev.archery.internal.contest.Rules;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Items with quantities, as those of a 0/1 knapsack. An item's copies are split into lots of 1, 2, 4 and so on, some of
 * which add up to any count. Copies that are sure to be taken, or never worth taking, are in no lot.
 */
final class Lots {
    private static final long MOST_COPIES = 1_000_000_000;

    private final long[] itemProfits;
    private final long[] itemWeights;

    /** For each item, the copies that are taken without a search. It is empty while there is none. */
    private long[] certain = {};

    final long capacity;
    long certainProfit;
    long certainWeight;

    /** The first {@link #count} places of these arrays are the lots. */
    long[] weights;

    long[] profits;
    private int[] items;
    final int count;

    /** Without quantities, there is one of each item. */
    Lots(long[] itemProfits, long[] itemWeights, long @Nullable [] quantities, long capacity) {
        requireInRange(itemProfits, itemWeights, quantities, capacity);
        this.capacity = capacity;
        this.itemProfits = itemProfits;
        this.itemWeights = itemWeights;
        weights = new long[itemProfits.length];
        profits = new long[itemProfits.length];
        items = new int[itemProfits.length];
        long[] open = quantities == null ? null : nearTheGreedyChoice(quantities);
        int lots = 0;
        for (int item = 0; item < itemProfits.length; item++) {
            long weight = itemWeights[item];
            if (itemProfits[item] > 0 && weight == 0) {
                take(item, quantities == null ? 1 : quantities[item]);
            } else if (itemProfits[item] > 0 && open != null) {
                lots = split(item, Math.min(open[item], (capacity - certainWeight) / weight), lots);
            } else if (itemProfits[item] > 0 && weight <= capacity) {
                items[lots] = item;
                weights[lots] = weight;
                profits[lots++] = itemProfits[item];
            }
        }
        count = lots;
    }

    /**
     * Some best choice differs from the greedy one in at most twice as many copies as the largest weight. Among more, some
     * that are added would weigh just as much as some that are removed, and undoing both would lose nothing. So this takes
     * the copies before that window, and returns those within it.
     */
    private long[] nearTheGreedyChoice(long[] quantities) {
        long[] open = quantities.clone();
        int[] useful = IntStream.range(0, open.length)
                .filter(item -> open[item] > 0
                        && itemProfits[item] > 0
                        && itemWeights[item] > 0
                        && itemWeights[item] <= capacity)
                .toArray();
        long window = 2
                * Arrays.stream(useful)
                        .mapToLong(item -> itemWeights[item])
                        .max()
                        .orElse(0);
        if (Arrays.stream(useful).allMatch(item -> open[item] <= window)) {
            return open;
        }
        long left = capacity;
        for (int item : Arrays.stream(useful)
                .boxed()
                .sorted((a, b) -> Products.compare(itemProfits[b], itemWeights[a], itemProfits[a], itemWeights[b]))
                .toList()) {
            long greedy = Math.min(open[item], left / itemWeights[item]);
            left = greedy < open[item] ? 0 : left - greedy * itemWeights[item];
            take(item, Math.max(0, greedy - window));
            open[item] = Math.min(open[item], greedy + window) - certain[item];
        }
        return open;
    }

    private void take(int item, long copies) {
        if (copies > 0 && itemProfits[item] > (Rules.MAX_ARROWS - certainProfit) / copies) {
            throw new IllegalArgumentException("the items that fit have a profit of more than 10^18 in all");
        }
        certain = certain.length == 0 ? new long[itemProfits.length] : certain;
        certain[item] = copies;
        certainProfit += copies * itemProfits[item];
        certainWeight += copies * itemWeights[item];
    }

    /** Adds lots after so many, and returns their number. They stop doubling where they would pass an item's limits. */
    private int split(int item, long copies, int lots) {
        long largest = copies > 1 ? Rules.MAX_COUNT / Math.max(itemProfits[item], itemWeights[item]) : 1;
        for (long left = copies, size = 1; left > 0; left -= size, size = Math.min(2 * size, largest)) {
            if (lots == Rules.MAX_RINGS) {
                throw new IllegalArgumentException("the quantities are too large: they make more than 1,000,000 lots,"
                        + " with a lot for each doubling of a quantity, and for each 10^12 of profit or weight");
            } else if (lots == items.length) {
                items = Arrays.copyOf(items, Math.min(2 * lots + 32, Rules.MAX_RINGS));
                weights = Arrays.copyOf(weights, items.length);
                profits = Arrays.copyOf(profits, items.length);
            }
            items[lots] = item;
            weights[lots] = Math.min(size, left) * itemWeights[item];
            profits[lots++] = Math.min(size, left) * itemProfits[item];
        }
        return lots;
    }

    /** Returns how many copies of each item there are in some lots, given as bits, and in the certain ones. */
    long[] counts(long[] lots) {
        long[] counts = Arrays.copyOf(certain, itemProfits.length);
        ItemSet.forEach(lots, lot -> {
            long each = itemWeights[items[lot]];
            counts[items[lot]] += weights[lot] == each ? 1 : weights[lot] / each;
        });
        return counts;
    }

    private static void requireInRange(long[] profits, long[] weights, long @Nullable [] quantities, long capacity) {
        if (profits.length != weights.length || (quantities != null && quantities.length != profits.length)) {
            throw new IllegalArgumentException("there are " + profits.length + " profits, but " + weights.length
                    + " weights" + (quantities == null ? "" : " and " + quantities.length + " quantities"));
        } else if (profits.length > Rules.MAX_RINGS) {
            throw new IllegalArgumentException("there are " + profits.length + " items, and the limit is 1,000,000");
        } else if (capacity < 0 || capacity > Rules.MAX_ARROWS) {
            throw new IllegalArgumentException("the capacity must be from 0 to 10^18, not " + capacity);
        }
        Rules.requireInRange(profits, "profits", Long.MIN_VALUE, Rules.MAX_COUNT, "at most 10^12");
        Rules.requireInRange(weights, "weights", 0, Rules.MAX_COUNT, "from 0 to 10^12");
        if (quantities != null) {
            Rules.requireInRange(quantities, "quantities", 0, MOST_COPIES, "from 0 to 10^9");
        }
    }
}
