package dev.archery.internal;

import org.jspecify.annotations.Nullable;

/**
 * The best set among items of one ratio. Bounds decide nothing there: the best set is the one that spends most arrows,
 * and then holds the lowest rings.
 *
 * <p>A bitset holds the totals that can be reached, adding items from the highest ring down. Noting which item first
 * reached each total then lets a walk from the lowest ring up take every item that leaves a reachable rest.
 *
 * <p>Mostly the greedy items need only their last few exchanged to spend every arrow. So only those are reopened, twice
 * as many each time, which keeps the bitset a few items wide however many arrows there are.
 */
public final class SubsetSum {
    /** The most totals that a bitset may hold. */
    public static final int WIDEST = 1 << 26;

    private final Knapsack items;
    private final int from;
    private final int firstOpen;
    private final int to;
    private final long unit;

    /** For each total, 1 more than the last item from which on it can be reached, or 0 if it cannot be. */
    private final int[] reachedBy;

    private int total;
    private final long unspent;

    private SubsetSum(Knapsack items, int from, int firstOpen, int to, long unit, long arrows) {
        this.items = items;
        this.from = from;
        this.firstOpen = firstOpen;
        this.to = to;
        this.unit = unit;
        total = (int) (arrows / unit);
        reachedBy = new int[Guard.reserve(total + Long.SIZE, Integer.BYTES + 1)];
        long[] reached = new long[total / Long.SIZE + 1];
        reached[0] = 1;
        reachedBy[0] = to + 1;
        for (int item = to - 1; item >= firstOpen; item--) {
            Guard.checkInterrupt();
            add(item, reached);
        }
        while (reachedBy[total] == 0) {
            total--;
        }
        unspent = arrows - total * unit;
    }

    /**
     * Finds the best set of a range of items that is in ratio order, or returns null if the bitset would be too wide.
     * The range as a whole must cost more than the arrows.
     */
    public static @Nullable SubsetSum of(Knapsack items, int from, int to, long arrows) {
        long unit = items.costDivisor(from, to);
        int firstOpen = from;
        long left = arrows;
        while (items.cost(firstOpen) <= left) {
            left -= items.cost(firstOpen++);
        }
        for (int reopened = 1; ; reopened *= 2) {
            for (int i = 0; i < reopened && firstOpen > from; i++) {
                left += items.cost(--firstOpen);
            }
            if (left / unit >= WIDEST) {
                return null;
            }
            SubsetSum best = new SubsetSum(items, from, firstOpen, to, unit, left);
            if (best.unspent < unit || firstOpen == from) {
                return best;
            }
        }
    }

    private void add(int item, long[] reached) {
        long cost = items.cost(item) / unit;
        if (cost > total) {
            return;
        }
        int words = (int) (cost / Long.SIZE);
        int bits = (int) (cost % Long.SIZE);
        for (int word = reached.length - 1; word >= words; word--) {
            long below = word > words ? reached[word - words - 1] : 0;
            // Two shifts, since Java takes a shift by 64 for one by 0.
            long fresh = ((reached[word - words] << bits) | (below >>> 1 >>> (63 - bits))) & ~reached[word];
            reached[word] |= fresh;
            for (; fresh != 0; fresh &= fresh - 1) {
                reachedBy[word * Long.SIZE + Long.numberOfTrailingZeros(fresh)] = item + 1;
            }
        }
    }

    /** Returns the arrows that even the best set leaves over. */
    public long unspent() {
        return unspent;
    }

    /** Marks the set as taken, and the rest of its range as not taken. */
    public void take() {
        long rest = total;
        for (int item = from; item < to; item++) {
            long cost = items.cost(item) / unit;
            boolean fits = item >= firstOpen && cost <= rest && reachedBy[(int) (rest - cost)] > item + 1;
            items.setTaken(item, item < firstOpen || fits);
            rest -= fits ? cost : 0;
        }
    }
}
