package dev.archery.strategies.dfs;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.RatioOrder;
import java.util.BitSet;

/** The search on any board. It goes through the items in ratio order, on a stack of its own so depth is no limit. */
final class BoardSearch {
    private final Knapsack items;
    private final Incumbent incumbent;
    private final RatioOrder order;
    private final int size;

    /** Where to go on after conceding an item: past those right after it that it dominates. */
    private final int[] afterConceding;

    /** The indices of the items that are taken, and the same items as bits. */
    private final int[] path;

    private final BitSet taken;
    private int depth;
    private long cost;
    private long gain;

    BoardSearch(Knapsack items, Incumbent incumbent) {
        this.items = items;
        this.incumbent = incumbent;
        order = items.ratioOrder();
        size = Guard.reserve(items.size(), 2 * Integer.BYTES);
        path = new int[size];
        taken = new BitSet(size);
        afterConceding = new int[size];
        for (int index = size - 1; index >= 0; index--) {
            int next = index + 1;
            while (next < size && items.dominates(order.item(index), order.item(next))) {
                next = afterConceding[next];
            }
            afterConceding[index] = next;
        }
    }

    ItemSet best() {
        int next = 0;
        while (true) {
            int from = next;
            if (next < size && order.isPromising(next, cost, gain, incumbent.best())) {
                next = takeWhatFits(next);
            } else if (depth > 0) {
                next = afterConceding[giveBack()];
            } else {
                return incumbent.best();
            }
            incumbent.step(4 + Math.max(0, next - from));
        }
    }

    /** Takes a run of items, concedes the run after it that does not fit, and returns the index past both. */
    private int takeWhatFits(int next) {
        int depthBefore = depth;
        for (; next < size && fits(next); next++) {
            int item = order.item(next);
            path[depth++] = next;
            taken.set(item);
            cost += items.cost(item);
            gain += items.gain(item);
        }
        if (depth > depthBefore && incumbent.isMatchedBy(cost, gain)) {
            incumbent.offer(items.setOf(taken));
        }
        while (next < size && !fits(next)) {
            next = afterConceding[next];
        }
        return next;
    }

    /** Undoes the last take, and returns its index. */
    private int giveBack() {
        int item = order.item(path[--depth]);
        taken.clear(item);
        cost -= items.cost(item);
        gain -= items.gain(item);
        return path[depth];
    }

    private boolean fits(int index) {
        return cost + items.cost(order.item(index)) <= items.arrows();
    }
}
