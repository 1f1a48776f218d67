package com.example;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.Puzzle;
import dev.archery.knapsack.RatioOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Keeps a table of every promising set of the items so far. It calls as much of the toolkit as it can. */
public final class ToolkitStrategy implements KnapsackStrategy {
    @Override
    public String id() {
        return "table";
    }

    @Override
    public Outcome search(Contest contest, Progress progress) {
        if (!(contest instanceof Puzzle puzzle)) {
            return KnapsackStrategy.super.search(contest, progress);
        }
        Guard.checkInterrupt();
        int[] merits = new int[Guard.reserve(Puzzle.MOST_ARROWS + 1, Integer.BYTES)];
        for (int ring = 0; ring < Puzzle.RINGS; ring++) {
            for (int arrows = Puzzle.MOST_ARROWS; arrows >= puzzle.cost(ring); arrows--) {
                merits[arrows] = Math.max(merits[arrows], merits[arrows - puzzle.cost(ring)] + puzzle.merit(ring));
            }
        }
        return puzzle.take(merits[(int) puzzle.arrows()]);
    }

    @Override
    public ItemSet pack(Knapsack items, Incumbent incumbent) {
        RatioOrder order = items.ratioOrder();
        List<ItemSet> table = List.of(items.setOf(new BitSet()));
        incumbent.tighten(items.bound());
        for (int place = 0; place < items.size(); place++) {
            List<ItemSet> next = new ArrayList<>();
            for (ItemSet set : table) {
                incumbent.step(1);
                if (order.isPromising(place, set.cost(), set.gain(), incumbent.best())) {
                    ItemSet larger = set.flip(order.item(place));
                    next.addAll(List.of(set, larger));
                    if (incumbent.isMatchedBy(larger.cost(), larger.gain())) {
                        incumbent.offer(larger);
                    }
                }
            }
            table = next;
        }
        return incumbent.best();
    }
}
