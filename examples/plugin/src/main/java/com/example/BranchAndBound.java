package com.example;

import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.RatioOrder;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/** Takes the items in ratio order, and turns back wherever the bound says that nothing better lies ahead. */
public final class BranchAndBound implements KnapsackStrategy {
    @Override
    public String id() {
        return "branch";
    }

    @Override
    public ItemSet pack(Knapsack items, Incumbent incumbent) {
        RatioOrder order = items.ratioOrder();
        Deque<Integer> path = new ArrayDeque<>(); // Not recursion, which a large board would overflow.
        BitSet taken = new BitSet();
        long cost = 0;
        long gain = 0;
        for (int place = 0; ; place++) {
            incumbent.step(1); // Lets a time limit or Ctrl-C stop the search.
            if (place < items.size() && order.isPromising(place, cost, gain, incumbent.best())) {
                int item = order.item(place);
                if (cost + items.cost(item) <= items.arrows()) {
                    path.push(place);
                    taken.set(item);
                    cost += items.cost(item);
                    gain += items.gain(item);
                    if (incumbent.isMatchedBy(cost, gain)) {
                        incumbent.offer(items.setOf(taken)); // Settles ties by the lowest ring.
                    }
                }
            } else if (path.isEmpty()) {
                return incumbent.best();
            } else {
                place = path.pop();
                int item = order.item(place);
                taken.clear(item);
                cost -= items.cost(item);
                gain -= items.gain(item);
            }
        }
    }
}
