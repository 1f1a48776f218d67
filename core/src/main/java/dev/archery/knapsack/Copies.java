package dev.archery.knapsack;

import dev.archery.internal.contest.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Makes {@link Lots} of items with quantities. Equal items become one <em>kind</em>. The copies of a kind that the greedy
 * choice takes are split into lots of 1, 2, 4 and so on, and so are those that it leaves. So any count can be made, and one
 * near the greedy count by few small lots.
 */
final class Copies {
    private static final class Kind {
        final long profit;
        final long weight;
        long copies;

        /** The copies that are taken without a search. */
        long certain;

        Kind(long profit, long weight) {
            this.profit = profit;
            this.weight = weight;
        }
    }

    private record Numbers(long profit, long weight) {}

    private final IntToLongFunction quantity;
    private final long capacity;
    private final List<Kind> kinds = new ArrayList<>();

    /** For each item, its place among the kinds, or -1 if it is of no use. */
    private final int[] kindOfItem;

    private int[] kindOfLot = new int[32];
    private long[] sizes = new long[32];
    private int count;
    private long certainProfit;
    private long certainWeight;

    Copies(long[] profits, long[] weights, IntToLongFunction quantity, long capacity) {
        this.quantity = quantity;
        this.capacity = capacity;
        kindOfItem = new int[profits.length];
        Map<Numbers, Integer> places = new HashMap<>();
        for (int item = 0; item < profits.length; item++) {
            kindOfItem[item] = -1;
            if (profits[item] > 0 && weights[item] <= capacity && quantity.applyAsLong(item) > 0) {
                kindOfItem[item] = places.computeIfAbsent(new Numbers(profits[item], weights[item]), numbers -> {
                    kinds.add(new Kind(numbers.profit, numbers.weight));
                    return kinds.size() - 1;
                });
                kinds.get(kindOfItem[item]).copies += quantity.applyAsLong(item);
            }
        }
    }

    /**
     * Some best choice differs from the greedy one in at most twice as many copies as the largest weight. Among more, some
     * that are added would weigh just as much as some that are removed, and undoing both would lose nothing. So the copies
     * before that window are certain, and only those within it become lots.
     */
    Lots lots() {
        long window = 2 * kinds.stream().mapToLong(kind -> kind.weight).max().orElse(0);
        int[] order = inRatioOrder();
        long[] greedy = new long[kinds.size()];
        long left = capacity;
        for (int place : order) {
            Kind kind = kinds.get(place);
            greedy[place] = Math.min(kind.copies, left / kind.weight);
            left = greedy[place] < kind.copies ? 0 : left - greedy[place] * kind.weight;
            take(kind, Math.max(0, greedy[place] - window));
        }
        kinds.stream().filter(kind -> kind.weight == 0).forEach(kind -> take(kind, kind.copies));
        for (int place : order) {
            Kind kind = kinds.get(place);
            long most = Math.min(kind.copies, kind.certain + (capacity - certainWeight) / kind.weight);
            split(place, greedy[place] - kind.certain);
            split(place, Math.min(most - greedy[place], window));
        }
        long[] profits = new long[count];
        long[] weights = new long[count];
        Arrays.setAll(profits, lot -> sizes[lot] * kinds.get(kindOfLot[lot]).profit);
        Arrays.setAll(weights, lot -> sizes[lot] * kinds.get(kindOfLot[lot]).weight);
        return new Lots(profits, weights, count, capacity - certainWeight, certainProfit, certainWeight, this::picks);
    }

    /** Leaves out the kinds that weigh nothing. */
    private int[] inRatioOrder() {
        int[] heavy = IntStream.range(0, kinds.size())
                .filter(place -> kinds.get(place).weight > 0)
                .toArray();
        long[] weights =
                Arrays.stream(heavy).mapToLong(place -> kinds.get(place).weight).toArray();
        long[] profits =
                Arrays.stream(heavy).mapToLong(place -> kinds.get(place).profit).toArray();
        Knapsack oneOfEach = new Knapsack(weights, profits, heavy.length, capacity, false);
        return Arrays.stream(RatioOrder.sort(oneOfEach, oneOfEach.items()))
                .map(item -> heavy[item])
                .toArray();
    }

    private void take(Kind kind, long copies) {
        if (copies > 0 && kind.profit > (Rules.MAX_ARROWS - certainProfit) / copies) {
            throw new IllegalArgumentException("the items that fit have a profit of more than 10^18 in all");
        }
        kind.certain = copies;
        certainProfit += copies * kind.profit;
        certainWeight += copies * kind.weight;
    }

    /** The lots stop doubling where they would pass an item's limits. */
    private void split(int place, long copies) {
        long largest = copies > 1 ? Rules.MAX_COUNT / Math.max(kinds.get(place).profit, kinds.get(place).weight) : 1;
        for (long left = copies, size = 1; left > 0; left -= size, size = Math.min(2 * size, largest)) {
            if (count == Rules.MAX_RINGS) {
                throw new IllegalArgumentException("the quantities are too large: they make more than 1,000,000 lots,"
                        + " with a lot for each doubling of a quantity, and for each 10^12 of profit or weight");
            } else if (count == sizes.length) {
                sizes = Arrays.copyOf(sizes, 2 * count);
                kindOfLot = Arrays.copyOf(kindOfLot, 2 * count);
            }
            kindOfLot[count] = place;
            sizes[count++] = Math.min(size, left);
        }
    }

    /** Of equal items, the earlier ones are used up first. */
    private Lots.Picks picks(long[] lots) {
        long[] wanted = kinds.stream().mapToLong(kind -> kind.certain).toArray();
        ItemSet.forEach(lots, lot -> wanted[kindOfLot[lot]] += sizes[lot]);
        int[] items = new int[kindOfItem.length];
        long[] counts = new long[items.length];
        int chosen = 0;
        for (int item = 0; item < items.length; item++) {
            if (kindOfItem[item] >= 0 && wanted[kindOfItem[item]] > 0) {
                items[chosen] = item;
                counts[chosen] = Math.min(wanted[kindOfItem[item]], quantity.applyAsLong(item));
                wanted[kindOfItem[item]] -= counts[chosen++];
            }
        }
        return new Lots.Picks(items.length, Arrays.copyOf(items, chosen), counts);
    }
}
