package dev.archery.internal;

import java.util.Arrays;

/**
 * The items that Ryan gets by taking them in ratio order until one does not fit: the <em>break item</em>.
 *
 * <p>It is found by selection, in linear time. That leaves the items in runs, each unsorted in itself but in ratio
 * order with the others, and the runs get shorter toward the break item.
 */
public final class Greedy {
    private static final int WORTH_SAMPLING = 200;

    private int breakItem;
    private long cost;
    private long gain;
    private long breakCost = 1;
    private long breakGain;
    private final long slack;
    private int[] cuts = new int[16];
    private int cutCount;

    /** Rearranges the knapsack's items so that the greedy ones come first. */
    public Greedy(Knapsack items) {
        int to = items.size();
        while (to - breakItem > Knapsack.SHORT_RANGE) {
            Guard.checkInterrupt();
            int pivot = to - breakItem < WORTH_SAMPLING
                    ? items.partition(breakItem, to)
                    : items.partition(breakItem, to, nearTheBreak(items, to));
            cut(pivot + 1);
            if (!takeIfAllFit(items, pivot + 1)) {
                to = pivot + 1;
            }
        }
        items.sort(breakItem, to);
        while (breakItem < to) {
            if (!takeIfAllFit(items, breakItem + 1)) {
                breakCost = items.cost(breakItem);
                breakGain = items.gain(breakItem);
                break;
            }
        }
        slack = items.arrows() - cost;
    }

    /**
     * Guesses from a sorted sample where the break item lies. The guess is moved toward the middle, so that the break
     * mostly falls in the smaller part, and one pass rules out far more than half.
     */
    private int nearTheBreak(Knapsack items, int to) {
        int samples = (int) Math.sqrt(to - breakItem) / 2 + 4;
        int stride = (to - breakItem) / samples;
        for (int i = 0; i < samples; i++) {
            items.swap(breakItem + i, breakItem + i * stride);
        }
        items.sort(breakItem, breakItem + samples);
        long share = (items.arrows() - cost) / stride;
        int fitting = 0;
        while (fitting < samples && items.cost(breakItem + fitting) <= share) {
            share -= items.cost(breakItem + fitting++);
        }
        int caution = samples / 16 + 1;
        return breakItem + (2 * fitting < samples ? fitting + caution : fitting - caution - 1);
    }

    private boolean takeIfAllFit(Knapsack items, int end) {
        long moreCost = 0;
        for (int item = breakItem; item < end; item++) {
            moreCost += items.cost(item);
        }
        if (cost + moreCost > items.arrows()) {
            return false;
        }
        cost += moreCost;
        for (; breakItem < end; breakItem++) {
            gain += items.gain(breakItem);
        }
        return true;
    }

    private void cut(int position) {
        if (cutCount == cuts.length) {
            cuts = Arrays.copyOf(cuts, 2 * cutCount);
        }
        cuts[cutCount++] = position;
    }

    /** Returns the position of the break item, which is also the number of items taken. */
    public int breakItem() {
        return breakItem;
    }

    /** Returns the arrows that are left over. */
    public long slack() {
        return slack;
    }

    /** Returns the number of cuts between runs. */
    public int cuts() {
        return cutCount;
    }

    /** Returns the position of a cut. On each side of the break item, later cuts are nearer to it. */
    public int cutAt(int index) {
        return cuts[index];
    }

    long gain() {
        return gain;
    }

    /** Returns whether arrows could gain this much at the break item's ratio, which nothing left out can beat. */
    public boolean couldGain(long arrows, long wanted) {
        return Exact.atLeast(arrows, breakGain, wanted, breakCost);
    }
}
