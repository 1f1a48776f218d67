package dev.archery.knapsack;

import dev.archery.internal.Quantities;
import dev.archery.internal.contest.Rules;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Makes {@link Lots} of items with quantities. Equal items become one <em>kind</em>. The copies of a kind that the greedy
 * choice takes are split into lots of 1, 2, 4 and so on, and so are those that it leaves. So any count can be made, and one
 * near the greedy count by few small lots.
 */
final class Copies {
    private final long[] quantities;
    private final long capacity;

    /** For each item, the number of its kind, or -1 if it is of no use. */
    private final int[] kindOfItem;

    // For each kind. There may be a million, which as objects would take more memory than the search.
    private final long[] profits;
    private final long[] weights;
    private final long[] copies;

    /** The copies that are taken without a search. */
    private final long[] certain;

    private int[] kindOfLot = new int[32];
    private long[] sizes = new long[32];
    private int count;
    private long certainProfit;
    private long certainWeight;

    Copies(long[] itemProfits, long[] itemWeights, long[] quantities, long capacity) {
        this.quantities = quantities;
        this.capacity = capacity;
        int[] useful = IntStream.range(0, itemProfits.length)
                .filter(item -> itemProfits[item] > 0 && itemWeights[item] <= capacity && quantities[item] > 0)
                .toArray();
        kindOfItem = firstEqualItems(useful, itemProfits, itemWeights);
        int[] firsts =
                Arrays.stream(useful).filter(item -> kindOfItem[item] == item).toArray();
        profits = Arrays.stream(firsts).mapToLong(item -> itemProfits[item]).toArray();
        weights = Arrays.stream(firsts).mapToLong(item -> itemWeights[item]).toArray();
        copies = new long[firsts.length];
        certain = new long[firsts.length];
        int kinds = 0;
        for (int item : useful) {
            kindOfItem[item] = kindOfItem[item] == item ? kinds++ : kindOfItem[kindOfItem[item]];
            if (quantities[item] == Quantities.UNLIMITED && itemWeights[item] == 0) {
                throw Quantities.endless(item, "improves the total");
            }
            // No more than these fit, and the sum cannot overflow.
            copies[kindOfItem[item]] =
                    Math.min(Rules.MAX_ARROWS, copies[kindOfItem[item]] + Math.min(quantities[item], Rules.MAX_ARROWS));
        }
    }

    /** Returns for each useful item the first with the same numbers, and for any other -1. */
    private static int[] firstEqualItems(int[] useful, long[] profits, long[] weights) {
        int[] firsts = new int[profits.length];
        Arrays.fill(firsts, -1);
        int first = -1;
        for (int item : Buckets.sort(Buckets.sort(useful, item -> profits[item]), item -> weights[item])) {
            first = first >= 0 && profits[item] == profits[first] && weights[item] == weights[first] ? first : item;
            firsts[item] = first;
        }
        return firsts;
    }

    /** Only the copies within the {@link Proximity} of the greedy choice become lots, and those below it are certain. */
    Lots lots() {
        int[] order = inRatioOrder();
        long[] greedy = new long[copies.length];
        long left = capacity;
        int breakKind = -1;
        for (int index = 0; index < order.length && breakKind < 0; index++) {
            int kind = order[index];
            greedy[kind] = Math.min(copies[kind], left / weights[kind]);
            left -= greedy[kind] * weights[kind];
            breakKind = greedy[kind] < copies[kind] ? kind : -1;
        }
        long[] reach = Proximity.of(profits, weights, copies, breakKind, left);
        for (int kind = 0; kind < copies.length; kind++) {
            take(kind, weights[kind] == 0 ? copies[kind] : Math.max(0, greedy[kind] - reach[kind]));
        }
        for (int kind : order) {
            long max = Math.min(copies[kind], certain[kind] + (capacity - certainWeight) / weights[kind]);
            split(kind, greedy[kind] - certain[kind]);
            split(kind, Math.min(max - greedy[kind], reach[kind]));
        }
        long[] lotProfits = new long[count];
        long[] lotWeights = new long[count];
        Arrays.setAll(lotProfits, lot -> sizes[lot] * profits[kindOfLot[lot]]);
        Arrays.setAll(lotWeights, lot -> sizes[lot] * weights[kindOfLot[lot]]);
        return new Lots(
                lotProfits, lotWeights, count, capacity - certainWeight, certainProfit, certainWeight, this::picks);
    }

    /** Leaves out the kinds that weigh nothing. */
    private int[] inRatioOrder() {
        int[] heavy = IntStream.range(0, copies.length)
                .filter(kind -> weights[kind] > 0)
                .toArray();
        Knapsack oneOfEach = Knapsack.of(
                Arrays.stream(heavy).mapToLong(kind -> weights[kind]).toArray(),
                Arrays.stream(heavy).mapToLong(kind -> profits[kind]).toArray(),
                heavy.length,
                capacity,
                false);
        return Arrays.stream(RatioOrder.sort(oneOfEach, oneOfEach.items()))
                .map(item -> heavy[item])
                .toArray();
    }

    private void take(int kind, long some) {
        if (some > 0 && profits[kind] > (Rules.MAX_ARROWS - certainProfit) / some) {
            throw new IllegalArgumentException("the items that fit have a profit of more than 10^18 in all");
        }
        certain[kind] = some;
        certainProfit += some * profits[kind];
        certainWeight += some * weights[kind];
    }

    /** The lots stop doubling where they would pass an item's limits. */
    private void split(int kind, long some) {
        long largest = some > 1 ? Rules.MAX_COUNT / Math.max(profits[kind], weights[kind]) : 1;
        for (long left = some, size = 1; left > 0; left -= size, size = Math.min(2 * size, largest)) {
            if (count == Rules.MAX_RINGS) {
                throw new IllegalArgumentException("the quantities are too large: they make more than 1,000,000 lots,"
                        + " with a lot for each doubling of a quantity, and for each 10^12 of profit or weight");
            } else if (count == sizes.length) {
                sizes = Arrays.copyOf(sizes, 2 * count);
                kindOfLot = Arrays.copyOf(kindOfLot, 2 * count);
            }
            kindOfLot[count] = kind;
            sizes[count++] = Math.min(size, left);
        }
    }

    /** Of equal items, the earlier ones are used up first. */
    private Lots.Picks picks(ItemSet lots) {
        long[] wanted = certain.clone();
        lots.forEach(lot -> wanted[kindOfLot[lot]] += sizes[lot]);
        int[] items = new int[kindOfItem.length];
        long[] counts = new long[items.length];
        int chosen = 0;
        for (int item = 0; item < items.length; item++) {
            if (kindOfItem[item] >= 0 && wanted[kindOfItem[item]] > 0) {
                items[chosen] = item;
                counts[chosen] = Math.min(wanted[kindOfItem[item]], quantities[item]);
                wanted[kindOfItem[item]] -= counts[chosen++];
            }
        }
        return new Lots.Picks(items.length, Arrays.copyOf(items, chosen), counts);
    }
}
