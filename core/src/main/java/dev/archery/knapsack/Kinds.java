package dev.archery.knapsack;

import dev.archery.internal.Quantities;
import dev.archery.internal.contest.Rules;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The useful items of a list, with those that have the same numbers counted as one <em>kind</em>. There may be a million kinds, which as
 * objects would take more memory than the search.
 */
final class Kinds {
    /** A sample of all different items sets about 40 of 64 bits by their hashes, and one of 40 kinds about this many. */
    private static final int FEW_HASHES = 26;

    final long[] profits;
    final long[] weights;
    final long[] copies;

    private final long @Nullable [] quantities;

    /** For each item, the number of its kind, or -1 if it is of no use. */
    private final int[] kindOfItem;

    /** Without quantities, there is one of each item. */
    Kinds(long[] itemProfits, long[] itemWeights, long @Nullable [] quantities, long capacity) {
        this.quantities = quantities;
        kindOfItem = new int[itemProfits.length];
        int[] firsts = sortIntoKinds(itemProfits, itemWeights, capacity);
        profits = new long[firsts.length];
        weights = new long[firsts.length];
        copies = new long[firsts.length];
        for (int kind = 0; kind < firsts.length; kind++) {
            profits[kind] = itemProfits[firsts[kind]];
            weights[kind] = itemWeights[firsts[kind]];
        }
        for (int item = 0; item < kindOfItem.length; item++) {
            int kind = kindOfItem[item];
            if (kind >= 0) {
                if (quantity(item) == Quantities.UNLIMITED && itemWeights[item] == 0) {
                    throw Quantities.endless(item, "improves the total");
                }
                // No more than these fit, and the sum cannot overflow.
                copies[kind] = Math.min(Rules.MAX_ARROWS, copies[kind] + Math.min(quantity(item), Rules.MAX_ARROWS));
            }
        }
    }

    /** Guesses from a sample whether a list has many items of only a few dozen kinds. */
    static boolean areFew(long[] profits, long[] weights) {
        int stride = profits.length / Long.SIZE;
        long hashes = 0;
        for (int sample = 0; sample < Long.SIZE && stride > 0; sample++) {
            hashes |= 1L << (hash(profits[sample * stride], weights[sample * stride]) >>> 58);
        }
        return stride > 0 && Long.bitCount(hashes) <= FEW_HASHES;
    }

    /** Its high bits are the well mixed ones. */
    private static long hash(long profit, long weight) {
        long mixed = (profit * 0x9E37_79B9_7F4A_7C15L + weight) * 0xBF58_476D_1CE4_E5B9L;
        return (mixed ^ mixed >>> 32) * 0x94D0_49BB_1331_11EBL;
    }

    private long quantity(int item) {
        return quantities == null ? 1 : quantities[item];
    }

    /** Notes the kind of each item, and returns the first item of each kind. */
    private int[] sortIntoKinds(long[] itemProfits, long[] itemWeights, long capacity) {
        // A hash table with linear probing, of each kind's first item plus 1.
        int shift = Long.numberOfLeadingZeros(3L * kindOfItem.length / 2 + 1);
        int[] table = new int[1 << (Long.SIZE - shift)];
        int[] firsts = new int[kindOfItem.length];
        int count = 0;
        for (int item = 0; item < kindOfItem.length; item++) {
            long profit = itemProfits[item];
            long weight = itemWeights[item];
            if (profit <= 0 || weight > capacity || quantity(item) == 0) {
                kindOfItem[item] = -1;
                continue;
            }
            int slot = (int) (hash(profit, weight) >>> shift);
            while (table[slot] > 0
                    && (itemProfits[table[slot] - 1] != profit || itemWeights[table[slot] - 1] != weight)) {
                slot = (slot + 1) & (table.length - 1);
            }
            if (table[slot] == 0) {
                table[slot] = item + 1;
                kindOfItem[item] = count;
                firsts[count++] = item;
            }
            kindOfItem[item] = kindOfItem[table[slot] - 1];
        }
        return Arrays.copyOf(firsts, count);
    }

    /** Turns a count for each kind into items, and uses those counts up. Of equal items, the earlier ones are taken first. */
    Lots.Picks picks(long[] wanted) {
        int[] items = new int[kindOfItem.length];
        long[] counts = quantities == null ? null : new long[items.length];
        int chosen = 0;
        for (int item = 0; item < items.length; item++) {
            int kind = kindOfItem[item];
            if (kind >= 0) {
                int isWanted = (int) (-wanted[kind] >>> 63);
                long count = counts == null ? isWanted : Math.min(wanted[kind], quantity(item));
                if (counts != null) {
                    counts[chosen] = count;
                }
                wanted[kind] -= count;
                items[chosen] = item;
                chosen += isWanted;
            }
        }
        return new Lots.Picks(items.length, Arrays.copyOf(items, chosen), counts);
    }
}
