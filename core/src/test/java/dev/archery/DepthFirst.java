package dev.archery;

import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.RatioOrder;
import java.util.BitSet;

/** A plain branch and bound, since the real strategies are built after this module. */
public final class DepthFirst implements KnapsackStrategy {
    @Override
    public String id() {
        return "depth-first";
    }

    @Override
    public ItemSet pack(Knapsack items, Incumbent incumbent) {
        search(items.setOf(new BitSet()), 0, items.ratioOrder(), items.size(), incumbent);
        return incumbent.best();
    }

    private static void search(ItemSet taken, int index, RatioOrder order, int size, Incumbent incumbent) {
        incumbent.offer(taken);
        incumbent.step(1);
        if (index < size && order.isPromising(index, taken.cost(), taken.gain(), incumbent.best())) {
            search(taken.flip(order.item(index)), index + 1, order, size, incumbent);
            search(taken, index + 1, order, size, incumbent);
        }
    }
}
