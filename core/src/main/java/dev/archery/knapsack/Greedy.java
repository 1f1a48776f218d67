package dev.archery.knapsack;

import java.util.Arrays;

/**
 * Finds the greedy set and the break item in linear time, without sorting.
 *
 * <p>Items are dealt into buckets by ratio. The buckets that fit whole are taken, and only the first that does not is
 * dealt again. Once its items all have one ratio, they are dealt by rank.
 */
final class Greedy {
    private final Knapsack items;
    private final long[] taken;
    private long cost;
    private long gain;

    /** The first {@code count} of these are not decided yet. */
    private final int[] open;

    private final long[] keys;
    private int count;

    private int breakItem = -1;
    private final ItemSet set;

    Greedy(Knapsack items) {
        this.items = items;
        taken = new long[ItemSet.words(items.size())];
        open = items.items();
        count = open.length;
        keys = new long[count];
        for (int item = 0; item < count; item++) {
            keys[item] = items.ratioKey(item);
        }
        narrowDown();
        if (count > Buckets.FEW && hasOneRatio()) {
            for (int i = 0; i < count; i++) {
                keys[i] = items.rank(open[i]);
            }
            narrowDown();
        }
        takeInOrder(RatioOrder.sort(items, Arrays.copyOf(open, count)));
        set = new ItemSet(items, taken, cost, gain);
    }

    /** Goes on until few items are open, or their keys are all equal. */
    private void narrowDown() {
        while (count > Buckets.FEW / 4) {
            long least = keys[0];
            long most = least;
            for (int i = 1; i < count; i++) {
                least = Math.min(least, keys[i]);
                most = Math.max(most, keys[i]);
            }
            if (least == most) {
                return;
            }
            Buckets buckets = new Buckets(least, most, count / 2);
            takeBefore(firstThatDoesNotFit(buckets), buckets);
        }
    }

    private int firstThatDoesNotFit(Buckets buckets) {
        long[] costs = new long[buckets.count()];
        for (int i = 0; i < count; i++) {
            costs[buckets.of(keys[i])] += items.cost(open[i]);
        }
        int bucket = 0;
        for (; bucket < costs.length && cost + costs[bucket] <= items.arrows(); bucket++) {
            cost += costs[bucket];
        }
        return bucket;
    }

    private void takeBefore(int breakBucket, Buckets buckets) {
        int stillOpen = 0;
        long moreGain = 0;
        for (int i = 0; i < count; i++) {
            int item = open[i];
            int bucket = buckets.of(keys[i]);
            // 1 or 0. A branch here could not be predicted, and would triple the time of the pass.
            long isTaken = ((long) bucket - breakBucket) >>> 63;
            taken[item >>> 6] |= isTaken << item;
            moreGain += isTaken * items.gain(item);
            if (bucket == breakBucket) {
                keys[stillOpen] = keys[i];
                open[stillOpen++] = item;
            }
        }
        gain += moreGain;
        count = stillOpen;
    }

    private boolean hasOneRatio() {
        for (int i = 1; i < count; i++) {
            if (items.compareRatios(open[0], open[i]) != 0) {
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

    ItemSet set() {
        return set;
    }

    int breakItem() {
        return breakItem;
    }
}
