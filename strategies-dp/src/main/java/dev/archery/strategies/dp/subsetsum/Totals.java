package dev.archery.strategies.dp.subsetsum;

import dev.archery.knapsack.Guard;
import dev.archery.strategies.dp.search.Ints;

/** The totals that some costs can make, as a bitset. Each remembers the index whose cost first reached it. */
final class Totals {
    private final long[] costs;
    private final int limit;
    private final long[] reached;

    /** For each total, 1 more than the largest index whose suffix of the costs can make it, or 0 if none can. */
    private final int[] reachedFrom;

    /** The totals that the last index added, if the next has the same cost. That can only build on these. */
    private final Ints fresh = new Ints();

    Totals(long limit, long[] costs) {
        this.costs = costs;
        reachedFrom = new int[Guard.reserve(limit + Long.SIZE, Integer.BYTES + 1)];
        this.limit = (int) limit;
        reached = new long[this.limit / Long.SIZE + 1];
        reached[0] = 1;
        reachedFrom[0] = costs.length + 1;
    }

    /** Returns whether the indices from this one on can make a total, as far as they have been added. */
    boolean isReachable(long total, int fromIndex) {
        return total >= 0 && reachedFrom[(int) total] > fromIndex;
    }

    /**
     * Adds the index before the last one that was added, and returns how many words or totals that took. Totals outside
     * the range may be missed.
     */
    int add(int index, long min, long max) {
        long cost = costs[index];
        if (cost > limit) {
            return 0;
        }
        boolean isRepeatedNext = index > 0 && costs[index - 1] == cost;
        if (index + 1 < costs.length && costs[index + 1] == cost) {
            return addAgain(index);
        }
        fresh.clear();
        int words = (int) (cost / Long.SIZE);
        int bits = (int) (cost % Long.SIZE);
        int firstWord = (int) (Math.max(cost, min) / Long.SIZE);
        int lastWord = (int) (Math.min(limit, max) / Long.SIZE);
        long source = reached[lastWord - words];
        for (int word = lastWord; word >= firstWord; word--) {
            long below = word > words ? reached[word - words - 1] : 0;
            // Two shifts, since Java takes a shift by 64 for one by 0.
            long added = (source << bits | below >>> 1 >>> (63 - bits)) & ~reached[word];
            source = below;
            if (added != 0) {
                reached[word] |= added;
                note(word, added, index, isRepeatedNext);
            }
        }
        return lastWord - firstWord;
    }

    private void note(int word, long added, int index, boolean isRepeatedNext) {
        for (long rest = added; rest != 0; rest &= rest - 1) {
            int total = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
            reachedFrom[total] = index + 1;
            if (isRepeatedNext) {
                fresh.add(total);
            }
        }
    }

    private int addAgain(int index) {
        int tried = fresh.size();
        int kept = 0;
        for (int i = 0; i < tried; i++) {
            long total = fresh.get(i) + costs[index];
            if (total <= limit && (reached[(int) (total / Long.SIZE)] >>> total & 1) == 0) {
                reached[(int) (total / Long.SIZE)] |= 1L << total;
                reachedFrom[(int) total] = index + 1;
                fresh.set(kept++, (int) total);
            }
        }
        fresh.truncate(kept);
        return tried;
    }
}
