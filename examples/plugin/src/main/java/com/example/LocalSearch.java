package com.example;

import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;

/** From the greedy set, takes one more item or swaps one for another, for as long as that gains. */
public final class LocalSearch implements KnapsackStrategy {
    @Override
    public String id() {
        return "local";
    }

    @Override
    public boolean isExact() {
        return false;
    }

    @Override
    public ItemSet pack(Knapsack items, Incumbent incumbent) {
        for (long gain = -1; gain < incumbent.best().gain(); ) {
            gain = incumbent.best().gain();
            for (int item = 0; item < items.size(); item++) {
                if (!incumbent.best().holds(item)) {
                    incumbent.offer(withRoomFor(item, incumbent.best(), items)); // Kept only if it is better.
                    incumbent.step(items.size());
                }
            }
        }
        return incumbent.best();
    }

    /** Takes an item and, if it does not fit, gives back the least valuable one that makes room. */
    private static ItemSet withRoomFor(int item, ItemSet set, Knapsack items) {
        long lacking = set.cost() + items.cost(item) - items.arrows();
        int out = -1;
        for (int other = 0; other < items.size() && lacking > 0; other++) {
            if (set.holds(other) && items.cost(other) >= lacking && (out < 0 || items.gain(other) < items.gain(out))) {
                out = other;
            }
        }
        return out < 0 ? set.flip(item) : set.flip(item, out);
    }
}
