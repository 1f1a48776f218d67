package dev.archery.knapsack;

import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;

/**
 * Finds the greedy set and the break item in linear time, without sorting.
 *
 * <p>Items are dealt into buckets by ratio. The buckets that fit whole are taken, and only the first that does not is
 * dealt again. Once its items all have one ratio, they are dealt by rank, or in a packing taken as they come.
 */
final class Greedy {
    private static final int SAMPLES = 32;

    private final Knapsack items;
    private final long[] taken;
    private long cost;
    private long gain;

    int breakItem = -1;
    final ItemSet set;

    Greedy(Knapsack items) {
        this.items = items;
        taken = new long[ItemSet.words(items.size())];
        int[] open =
                items.size() <= Buckets.FEW / 2 || hasOneRatio(items.size(), item -> item) ? items.items() : dealAll();
        takeInOrder(inRatioOrder(open));
        set = new ItemSet(items, taken, cost, gain);
    }

    /**
     * Deals all items in two passes, and returns those in the first bucket that does not fit. This is most of the work,
     * so the buckets' range comes from a sample, and items beyond it go to the first or the last.
     */
    private int[] dealAll() {
        int size = items.size();
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int item = 0; item < size; item += Math.max(8, size / SAMPLES)) {
            long key = items.ratioKey(item);
            min = Math.min(min, key);
            max = Math.max(max, key);
        }
        Buckets buckets = new Buckets(min, max, size / 2);
        char[] bucketOf = new char[size];
        long[] costs = new long[buckets.count()];
        for (int item = 0; item < size; item++) {
            int bucket = buckets.nearest(items.ratioKey(item));
            bucketOf[item] = (char) bucket;
            costs[bucket] += items.cost(item);
        }
        int breakBucket = takeBucketsThatFit(costs);
        int[] open = new int[Buckets.FEW];
        int count = 0;
        for (int word = 0; word < taken.length; word++) {
            // A branch on each item could not be predicted, and would triple the time of the pass.
            long upToBreak = 0;
            for (int item = Math.min(size, (word + 1) * Long.SIZE) - 1; item >= word * Long.SIZE; item--) {
                upToBreak = 2 * upToBreak + ((bucketOf[item] - breakBucket - 1) >>> 31);
            }
            taken[word] = upToBreak;
            for (long rest = upToBreak; rest != 0; rest &= rest - 1) {
                int item = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                if (bucketOf[item] < breakBucket) {
                    gain += items.gain(item);
                } else {
                    taken[word] ^= 1L << item;
                    open = count < open.length ? open : Arrays.copyOf(open, Math.min(size, 4 * count));
                    open[count++] = item;
                }
            }
        }
        return Arrays.copyOf(open, count);
    }

    /** Deals the open items again and again, until few are left or their keys are all equal. */
    private int[] narrowedDown(int[] open, IntToLongFunction key) {
        if (open.length <= Buckets.FEW / 2) {
            return open;
        }
        long[] keys = new long[open.length];
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int i = 0; i < open.length; i++) {
            keys[i] = key.applyAsLong(open[i]);
            min = Math.min(min, keys[i]);
            max = Math.max(max, keys[i]);
        }
        if (min == max) {
            return open;
        }
        Buckets buckets = new Buckets(min, max, open.length / 2);
        long[] costs = new long[buckets.count()];
        for (int i = 0; i < open.length; i++) {
            costs[buckets.of(keys[i])] += items.cost(open[i]);
        }
        int breakBucket = takeBucketsThatFit(costs);
        int count = 0;
        for (int i = 0; i < open.length; i++) {
            int item = open[i];
            int bucket = buckets.of(keys[i]);
            long isTaken = ((long) bucket - breakBucket) >> 63;
            taken[item >>> 6] |= isTaken & 1L << item;
            gain += isTaken & items.gain(item);
            if (bucket == breakBucket) {
                open[count++] = item;
            }
        }
        return narrowedDown(Arrays.copyOf(open, count), key);
    }

    /** Given the cost of each bucket, adds up those that fit, and returns the first that does not. */
    private int takeBucketsThatFit(long[] costs) {
        int bucket = 0;
        for (; bucket < costs.length && cost + costs[bucket] <= items.arrows(); bucket++) {
            cost += costs[bucket];
        }
        return bucket;
    }

    /** Takes the open items that surely fit, and sorts those among which the break item must be. */
    private int[] inRatioOrder(int[] open) {
        if (!hasOneRatio(open.length, index -> open[index])) {
            int[] fewer = narrowedDown(open, items::ratioKey);
            return fewer.length > Buckets.FEW && fewer.length < open.length
                    ? inRatioOrder(fewer)
                    : RatioOrder.sort(items, fewer);
        }
        return items.breaksTies() ? Buckets.sort(narrowedDown(open, items::rank), items::rank) : open;
    }

    private boolean hasOneRatio(int count, IntUnaryOperator item) {
        int index = 1;
        while (index < count && items.compareRatios(item.applyAsInt(0), item.applyAsInt(index)) == 0) {
            index++;
        }
        return index >= count;
    }

    private void takeInOrder(int[] rest) {
        for (int item : rest) {
            if (cost + items.cost(item) > items.arrows()) {
                breakItem = item;
                return;
            }
            taken[item >>> 6] |= 1L << item;
            cost += items.cost(item);
            gain += items.gain(item);
        }
    }
}
