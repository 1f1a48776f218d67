package dev.archery.internal;

import java.util.Arrays;

/**
 * The items that Ryan gets by taking them in ratio order until one does not fit: the <em>break item</em>.
 *
 * <p>It is found by selection, in linear time. That leaves the items in runs, each unsorted in itself but in ratio
 * order with the others, and the runs get shorter toward the break item.
 */
public final class Greedy {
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
            int pivot = items.partition(breakItem, to);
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
