package dev.archery.strategies.bitmask;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Knapsack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Lets one {@code long} stand for a set of any number of items. Its low half has a bit for each of the latest 32 items.
 * When those bits run out, the masks are filed as a <em>page</em>, and each begins anew with its index on that page in
 * its high half.
 */
final class Masks {
    private static final int PAGE_ITEMS = Integer.SIZE;

    private final Knapsack items;
    private final List<long[]> pages = new ArrayList<>();

    /** The items in the order of their bits, page after page. */
    private final int[] itemOfBit;

    private int bits;

    Masks(Knapsack items) {
        this.items = items;
        itemOfBit = new int[Guard.reserve(items.size(), Integer.BYTES)];
    }

    /** Returns the bit that now stands for an item. It may file the masks, and change them in place. */
    long bitFor(int item, long[] masks, int size) {
        if (bits == (pages.size() + 1) * PAGE_ITEMS) {
            pages.add(Arrays.copyOf(masks, Guard.hold(size, Long.BYTES)));
            for (int index = 0; index < size; index++) {
                masks[index] = (long) index << PAGE_ITEMS;
            }
        }
        itemOfBit[bits] = item;
        return 1L << (bits++ % PAGE_ITEMS);
    }

    /** Frees the latest bit, which no mask may have. */
    void forgetLast() {
        bits--;
    }

    /** Returns whether a set holds the item of smallest rank in which it differs from its rival. */
    boolean winsTie(long mask, long rival) {
        long lowest = Long.MAX_VALUE;
        boolean wins = false;
        for (int page = pages.size(); ; page--) {
            for (int differing = (int) (mask ^ rival); differing != 0; differing &= differing - 1) {
                int bit = Integer.numberOfTrailingZeros(differing);
                long rank = items.rank(itemOfBit[page * PAGE_ITEMS + bit]);
                if (rank < lowest) {
                    lowest = rank;
                    wins = (mask >>> bit & 1) != 0;
                }
            }
            if (index(mask) == index(rival)) {
                return wins;
            }
            mask = pages.get(page - 1)[index(mask)];
            rival = pages.get(page - 1)[index(rival)];
        }
    }

    BitSet items(long mask) {
        BitSet set = new BitSet(items.size());
        for (int page = pages.size(); page >= 0; page--) {
            for (int held = (int) mask; held != 0; held &= held - 1) {
                set.set(itemOfBit[page * PAGE_ITEMS + Integer.numberOfTrailingZeros(held)]);
            }
            mask = page > 0 ? pages.get(page - 1)[index(mask)] : 0;
        }
        return set;
    }

    private static int index(long mask) {
        return (int) (mask >>> PAGE_ITEMS);
    }
}
