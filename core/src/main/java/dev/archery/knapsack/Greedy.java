package dev.archery.knapsack;

import java.util.Arrays;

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
        boolean looksLikeOneRatio =
                items.size() > 2 && items.haveOneRatio(0, 1) && items.haveOneRatio(0, items.size() - 1);
        takeInOrder(inRatioOrder(items.size() <= Buckets.FEW || looksLikeOneRatio ? items.items() : dealAll()));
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
        int breakBucket = takeBucketsThatFit(deal(buckets, bucketOf));
        for (int word = 0; word < taken.length; word++) {
            taken[word] = bitsBefore(breakBucket, bucketOf, word * Long.SIZE);
        }
        return itemsIn(breakBucket, bucketOf);
    }

    /** Notes each item's bucket, and returns each bucket's cost. */
    private long[] deal(Buckets buckets, char[] bucketOf) {
        long[] costs = new long[buckets.count()];
        for (int item = 0; item < bucketOf.length; item++) {
            int bucket = buckets.nearest(items.ratioKey(item));
            bucketOf[item] = (char) bucket;
            costs[bucket] += items.cost(item);
        }
        return costs;
    }

    private static long bitsBefore(int bucket, char[] bucketOf, int from) {
        long bits = 0;
        for (int item = Math.min(bucketOf.length, from + Long.SIZE) - 1; item >= from; item--) {
            bits = 2 * bits + ((bucketOf[item] - bucket) >>> 31);
        }
        return bits;
    }

    /** Also adds up the gain of the buckets before. A branch on whether each item is in those could not be predicted. */
    private int[] itemsIn(int bucket, char[] bucketOf) {
        long gainBefore = 0;
        int count = 0;
        for (int item = 0; item < bucketOf.length; item++) {
            gainBefore += (bucketOf[item] - bucket) >> 31 & items.gain(item);
            count += ((bucketOf[item] ^ bucket) - 1) >>> 31;
        }
        gain = gainBefore;
        int[] found = new int[count];
        for (int item = 0, index = 0; item < bucketOf.length; item++) {
            if (bucketOf[item] == bucket) {
                found[index++] = item;
            }
        }
        return found;
    }

    /** Deals the open items again and again, until few are left or their keys are all equal. */
    private int[] narrowedDown(int[] open, boolean byRank) {
        if (open.length <= Buckets.FEW) {
            return open;
        }
        long[] keys = new long[open.length];
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int i = 0; i < open.length; i++) {
            keys[i] = byRank ? items.rank(open[i]) : items.ratioKey(open[i]);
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
        return narrowedDown(Arrays.copyOf(open, count), byRank);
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
        if (!hasOneRatio(open)) {
            int[] fewer = narrowedDown(open, false);
            return fewer.length > Buckets.FEW && fewer.length < open.length
                    ? inRatioOrder(fewer)
                    : items.inRatioOrder(fewer);
        }
        return items.breaksTies() ? Buckets.sort(narrowedDown(open, true), items::rank) : open;
    }

    private boolean hasOneRatio(int[] open) {
        for (int item : open) {
            if (!items.haveOneRatio(open[0], item)) {
                return false;
            }
        }
        return true;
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
