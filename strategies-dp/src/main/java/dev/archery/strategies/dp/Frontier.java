package dev.archery.strategies.dp;

import dev.archery.internal.Greedy;
import dev.archery.internal.Guard;
import dev.archery.internal.Knapsack;
import java.util.Arrays;

/**
 * The items on one side of the break item, handed out from the nearest on.
 *
 * <p>They lie in the unsorted runs that the selection of the break item left. A run is touched only when its turn
 * comes. By then the bound is tight and fixes most of its items, which are passed over without ever being sorted.
 */
final class Frontier {
    private static final int NONE = -1;

    private final Knapsack items;
    private final Bound bound;

    /** 1 after the break item and -1 before it: the way outward, and the sign of a flip's cost and gain. */
    private final int outward;

    private int next;

    /** The items from {@code next} up to here are sorted and ready. */
    private int sortedEnd;

    /** A stack of runs, the nearest on top, each as its nearest position and the one past its farthest. */
    private int[] runs;

    private int top;
    private int unflipped = NONE;

    private Frontier(Knapsack items, Greedy greedy, Bound bound, int outward) {
        this.items = items;
        this.bound = bound;
        this.outward = outward;
        int shift = outward > 0 ? 0 : -1;
        int first = greedy.breakItem() + outward;
        next = first;
        sortedEnd = first;
        runs = new int[2 * greedy.cuts() + 2];
        int far = outward > 0 ? items.size() : -1;
        for (int i = 0; i < greedy.cuts(); i++) {
            int cut = greedy.cutAt(i) + shift;
            if ((cut - first) * outward > 0) {
                push(cut, far);
                far = cut;
            }
        }
        push(first, far);
    }

    static Frontier before(Knapsack items, Greedy greedy, Bound bound) {
        return new Frontier(items, greedy, bound, -1);
    }

    static Frontier after(Knapsack items, Greedy greedy, Bound bound) {
        return new Frontier(items, greedy, bound, 1);
    }

    boolean hasNext() {
        while (next == sortedEnd && top > 0) {
            top -= 2;
            prepare(runs[top], runs[top + 1]);
        }
        return next != sortedEnd;
    }

    int peek() {
        return next;
    }

    int next() {
        int item = next;
        next += outward;
        return item;
    }

    /** Returns whether the best set could have this item flipped. */
    boolean isOpen(int item) {
        return bound.allowsFlip(outward * items.cost(item), outward * items.gain(item)) && !isOutdone(item);
    }

    /** Notes that the best set does not flip an item. Then it flips none farther out that is a worse flip either. */
    void neverFlipped(int item) {
        unflipped = item;
    }

    private boolean isOutdone(int item) {
        return unflipped != NONE && (outward > 0 ? items.dominates(unflipped, item) : items.dominates(item, unflipped));
    }

    /** Sorts the items that have the same ratio as the given one, and returns the position past them. */
    int endOfRatio(int item) {
        int start = next;
        while (hasNext() && items.sameRatio(next, item)) {
            next += outward;
        }
        int end = next;
        next = start;
        return end;
    }

    /** Passes over the items that cost and gain the same as the given one, and returns the position past them. */
    int skipTwinsOf(int item) {
        while (hasNext() && items.cost(next) == items.cost(item) && items.gain(next) == items.gain(item)) {
            next += outward;
        }
        return next;
    }

    /** Moves a run's open items up to the sorted ones, and sorts the nearest few of them. */
    private void prepare(int near, int far) {
        Guard.checkInterrupt();
        int end = sortedEnd;
        for (int item = near; item != far; item += outward) {
            if (isOpen(item)) {
                items.swap(item, end);
                end += outward;
            }
        }
        while (Math.abs(end - sortedEnd) > Knapsack.SHORT_RANGE) {
            int pivot = outward > 0 ? items.partition(sortedEnd, end) : items.partition(end + 1, sortedEnd + 1);
            push(pivot, end);
            end = pivot;
        }
        if (outward > 0) {
            items.sort(sortedEnd, end);
        } else {
            items.sort(end + 1, sortedEnd + 1);
        }
        sortedEnd = end;
    }

    private void push(int near, int far) {
        if (top == runs.length) {
            runs = Arrays.copyOf(runs, 2 * top);
        }
        runs[top++] = near;
        runs[top++] = far;
    }
}
