package dev.archery.strategies.dfs;

import dev.archery.internal.Knapsack;

/** The items that the search has taken, in order, and the best such set so far. */
final class Path {
    private final Knapsack items;
    private final int[] taken;
    private int depth;
    private long cost;
    private long gain;

    private final int[] best;
    private int bestDepth;
    private long bestCost;
    private long bestGain;

    /** The two sets agree on this many first items, which need neither comparing nor copying. */
    private int shared;

    Path(Knapsack items) {
        this.items = items;
        taken = new int[items.size()];
        best = new int[items.size()];
    }

    void take(int item) {
        taken[depth++] = item;
        cost += items.cost(item);
        gain += items.gain(item);
    }

    /** Undoes the last take, and returns its item. */
    int giveBack() {
        int item = taken[--depth];
        cost -= items.cost(item);
        gain -= items.gain(item);
        shared = Math.min(shared, depth);
        return item;
    }

    void keepIfBest() {
        if (gain > bestGain || (gain == bestGain && (cost < bestCost || (cost == bestCost && holdsLowerRing())))) {
            System.arraycopy(taken, shared, best, shared, depth - shared);
            bestDepth = depth;
            shared = depth;
            bestCost = cost;
            bestGain = gain;
        }
    }

    /** Returns whether the lowest ring that is in only one of the two sets is in this one. */
    private boolean holdsLowerRing() {
        long lowestHere = Long.MAX_VALUE;
        long lowestInBest = Long.MAX_VALUE;
        int here = shared;
        int there = shared;
        while (here < depth || there < bestDepth) {
            if (there == bestDepth || (here < depth && taken[here] < best[there])) {
                lowestHere = Math.min(lowestHere, items.height(taken[here++]));
            } else if (here == depth || best[there] < taken[here]) {
                lowestInBest = Math.min(lowestInBest, items.height(best[there++]));
            } else {
                here++;
                there++;
            }
        }
        return lowestHere < lowestInBest;
    }

    void markBest() {
        for (int i = 0; i < bestDepth; i++) {
            items.setTaken(best[i], true);
        }
    }

    boolean isEmpty() {
        return depth == 0;
    }

    long cost() {
        return cost;
    }

    long gain() {
        return gain;
    }

    long bestCost() {
        return bestCost;
    }

    long bestGain() {
        return bestGain;
    }
}
