package dev.archery.knapsack;

import dev.archery.internal.contest.Rules;
import java.util.Arrays;

/**
 * Makes {@link Lots} of {@link Kinds}. The copies of a kind that the greedy choice takes are split into lots of 1, 2, 4 and so on, and so
 * are those that it leaves. So any count can be made, and one near the greedy count by few small lots.
 */
final class Copies {
    private final Kinds kinds;
    private final long[] profits;
    private final long[] weights;
    private final long capacity;

    /** The kinds that weigh something, with more profit for their weight first, and among equal ratios the lighter. */
    private final int[] order;

    /** For each kind, the one as whose copies it is counted. That is itself unless it is a multiple of another. */
    private final int[] unitOf;

    /** The copies of each unit, with those that its multiples stand for. */
    private final long[] copies;

    /** The copies that are taken without a search. */
    private final long[] certain;

    private int[] kindOfLot = new int[32];
    private long[] sizes = new long[32];
    private int count;
    private long certainProfit;
    private long certainWeight;

    Copies(Kinds kinds, long capacity) {
        this.kinds = kinds;
        this.capacity = capacity;
        profits = kinds.profits;
        weights = kinds.weights;
        copies = kinds.copies.clone();
        certain = new long[copies.length];
        unitOf = new int[copies.length];
        order = inRatioOrder();
        mergeMultiples();
    }

    private int[] inRatioOrder() {
        int[] byWeight = new int[weights.length];
        Arrays.setAll(byWeight, kind -> kind);
        byWeight = Buckets.sort(byWeight, weights.clone());
        int weightless = 0;
        while (weightless < byWeight.length && weights[byWeight[weightless]] == 0) {
            weightless++;
        }
        return RatioOrder.sortStably(weights, profits, Arrays.copyOfRange(byWeight, weightless, byWeight.length));
    }

    /**
     * A kind that is just {@code k} times the lightest one of its ratio can be counted as {@code k} copies of that, if there
     * are {@code k - 1} of them already: then every count in between can still be made. Coins and lengths of time are like that.
     */
    private void mergeMultiples() {
        int unit = -1;
        for (int kind : order) {
            if (unit < 0 || Products.compare(profits[kind], weights[unit], profits[unit], weights[kind]) != 0) {
                unit = kind;
            }
            long factor = unit == kind ? 1 : weights[kind] / weights[unit];
            boolean isMultiple = factor > 1 && factor * weights[unit] == weights[kind] && factor - 1 <= copies[unit];
            unitOf[kind] = isMultiple ? unit : kind;
            if (isMultiple) {
                long more = factor * Math.min(copies[kind], capacity / weights[kind]);
                copies[unit] = Math.min(Rules.MAX_ARROWS, copies[unit] + more);
                copies[kind] = 0;
            }
        }
    }

    /** Only the copies within the {@link Proximity} of the greedy choice become lots, and those below it are certain. */
    Lots lots() {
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
            if (reach[kind] > 0) {
                long max = Math.min(copies[kind], certain[kind] + (capacity - certainWeight) / weights[kind]);
                split(kind, greedy[kind] - certain[kind]);
                split(kind, Math.min(max - greedy[kind], reach[kind]));
            }
        }
        long[] lotProfits = new long[count];
        long[] lotWeights = new long[count];
        for (int lot = 0; lot < count; lot++) {
            lotProfits[lot] = sizes[lot] * profits[kindOfLot[lot]];
            lotWeights[lot] = sizes[lot] * weights[kindOfLot[lot]];
        }
        return new Lots(
                lotProfits, lotWeights, count, capacity - certainWeight, certainProfit, certainWeight, this::picks);
    }

    private void take(int kind, long some) {
        if (Products.compare(some, profits[kind], Rules.MAX_ARROWS - certainProfit, 1) > 0) {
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

    /** The heaviest multiples of a unit are used first, which leaves a count that the lighter ones can make. */
    private Lots.Picks picks(ItemSet lots) {
        long[] wanted = certain.clone();
        for (int lot : lots.toArray()) {
            wanted[kindOfLot[lot]] += sizes[lot];
        }
        for (int index = order.length - 1; index >= 0; index--) {
            int kind = order[index];
            int unit = unitOf[kind];
            if (unit != kind) {
                long factor = weights[kind] / weights[unit];
                wanted[kind] = Math.min(kinds.copies[kind], wanted[unit] / factor);
                wanted[unit] -= factor * wanted[kind];
            }
        }
        return kinds.picks(wanted);
    }
}
