package dev.archery.knapsack;

import dev.archery.internal.Quantities;
import dev.archery.internal.contest.Rules;
import java.util.BitSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A list of items as those of a 0/1 knapsack, which are called lots. Copies that are sure to be taken, or never worth
 * taking, are in no lot.
 *
 * @param count how many entries of the arrays are lots
 * @param room the capacity that the certain copies leave
 * @param toItems turns a set of lots back into items, and adds the certain copies; it is null if the lots are the items
 */
@SuppressWarnings("ArrayRecordComponent")
record Lots(
        long[] profits,
        long[] weights,
        int count,
        long room,
        long certainProfit,
        long certainWeight,
        @Nullable Function<ItemSet, Picks> toItems) {
    /**
     * The chosen items, in ascending order.
     *
     * @param listed how many items there were to choose from
     * @param counts begins with the copies of each chosen item, or is null for one of each
     */
    record Picks(int listed, int[] items, long @Nullable [] counts) {
        long count(int index) {
            return counts == null ? 1 : counts[index];
        }
    }

    /**
     * Without quantities, there is one of each item.
     *
     * @param mayMerge whether equal single items may be merged. Only {@code auto} asks for that, so that a named strategy is
     *     tested and timed on the list as it is
     */
    static Lots of(long[] profits, long[] weights, long @Nullable [] quantities, long capacity, boolean mayMerge) {
        if (profits.length != weights.length || (quantities != null && quantities.length != profits.length)) {
            throw new IllegalArgumentException("there are " + profits.length + " profits, but " + weights.length
                    + " weights" + (quantities == null ? "" : " and " + quantities.length + " quantities"));
        }
        requireSize(profits.length);
        requireCapacity(capacity, "the capacity");
        if (quantities != null) {
            Quantities.requireInRange(quantities);
        }
        return ofAnyQuantities(profits, weights, quantities, capacity, mayMerge);
    }

    static Lots ofAnyQuantities(
            long[] profits, long[] weights, long @Nullable [] quantities, long capacity, boolean mayMerge) {
        long[] several = quantities == null || areAllBetweenOneAnd(quantities, 1) ? null : quantities;
        boolean hasCopies = several != null || (mayMerge && Kinds.areFew(profits, weights));
        if (!hasCopies
                && areAllBetweenOneAnd(profits, Rules.MAX_COUNT)
                && areAllBetweenOneAnd(weights, Math.min(capacity, Rules.MAX_COUNT))) {
            // The usual list needs no copy, which would take a fifth of an easy board's time.
            return new Lots(profits, weights, profits.length, capacity, 0, 0, null);
        }
        Rules.requireInRange(profits, "profits", Long.MIN_VALUE, Rules.MAX_COUNT, "at most 10^12");
        requireWeights(weights, "weights");
        return hasCopies
                ? new Copies(new Kinds(profits, weights, several, capacity), capacity).lots()
                : withoutUselessItems(profits, weights, capacity);
    }

    static void requireSize(int items) {
        if (items > Rules.MAX_RINGS) {
            throw new IllegalArgumentException("there are " + items + " items, and the limit is 1,000,000");
        }
    }

    static void requireCapacity(long capacity, String name) {
        if (capacity < 0 || capacity > Rules.MAX_ARROWS) {
            throw new IllegalArgumentException(name + " must be from 0 to 10^18, not " + capacity);
        }
    }

    static void requireWeights(long[] weights, String name) {
        Rules.requireInRange(weights, name, 0, Rules.MAX_COUNT, "from 0 to 10^12");
    }

    Picks picks(ItemSet set) {
        return toItems == null ? new Picks(count, set.toArray(), null) : toItems.apply(set);
    }

    /** Returns the count of each listed item in a set of lots. */
    long[] counts(ItemSet set) {
        Picks picked = picks(set);
        long[] counts = new long[picked.listed];
        for (int index = 0; index < picked.items.length; index++) {
            counts[picked.items[index]] = picked.count(index);
        }
        return counts;
    }

    /** The loop has no exit, so that it is vectorised. A number out of range sets the sign bit, also if it overflows. */
    private static boolean areAllBetweenOneAnd(long[] numbers, long max) {
        long signs = 0;
        for (long number : numbers) {
            signs |= (number - 1) | (max - number);
        }
        return signs >= 0;
    }

    /** An item that is worth something and weighs nothing is certain. */
    private static Lots withoutUselessItems(long[] profits, long[] weights, long capacity) {
        int[] kept = new int[profits.length];
        long[] keptProfits = new long[kept.length];
        long[] keptWeights = new long[kept.length];
        BitSet certain = new BitSet();
        int count = 0;
        for (int item = 0; item < kept.length; item++) {
            if (profits[item] > 0 && weights[item] == 0) {
                certain.set(item);
            } else if (profits[item] > 0 && weights[item] <= capacity) {
                kept[count] = item;
                keptProfits[count] = profits[item];
                keptWeights[count++] = weights[item];
            }
        }
        long certainProfit = certain.stream().mapToLong(item -> profits[item]).sum();
        return new Lots(keptProfits, keptWeights, count, capacity, certainProfit, 0, set -> {
            BitSet chosen = (BitSet) certain.clone();
            set.forEach(lot -> chosen.set(kept[lot]));
            return new Picks(kept.length, chosen.stream().toArray(), null);
        });
    }
}
