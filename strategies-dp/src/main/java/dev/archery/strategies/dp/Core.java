package dev.archery.strategies.dp;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import java.util.Arrays;

/** The sets that come of flipping some <em>open</em> items in a start set. All other items stay as they are. */
final class Core {
    final Prices prices;
    final Knapsack items;
    final ItemSet start;

    /** The penalties by which the start set differs from the base of the prices. No open item is among them. */
    final double penalty;

    final int[] open;

    Core(Prices prices, ItemSet start, double penalty, int[] open) {
        this.prices = prices;
        this.items = prices.items;
        this.start = start;
        this.penalty = penalty;
        this.open = open;
    }

    static Core of(Prices prices, int[] open) {
        return new Core(prices, prices.base, 0, open);
    }

    /** Returns what flips may still add up to. It is negative if the goal is out of reach. */
    double budget(Goal goal) {
        return goal.budget(prices) - penalty;
    }

    /** Closes the items whose flip alone would put the goal out of reach. */
    Core narrowedTo(Goal goal) {
        double budget = budget(goal);
        int[] kept = new int[Guard.reserve(open.length, Integer.BYTES)];
        int count = 0;
        for (int item : open) {
            kept[count] = item;
            count += prices.penalty(item) <= budget ? 1 : 0;
        }
        return new Core(prices, start, penalty, Arrays.copyOf(kept, count));
    }

    /** Returns the start set with these items given back. */
    ItemSet startWithout(int[] some) {
        int[] held = new int[some.length];
        int count = 0;
        for (int item : some) {
            held[count] = item;
            count += start.holds(item) ? 1 : 0;
        }
        return start.flip(Arrays.copyOf(held, count));
    }

    long flipCost(int item) {
        return start.holds(item) ? -items.cost(item) : items.cost(item);
    }

    long flipGain(int item) {
        return start.holds(item) ? -items.gain(item) : items.gain(item);
    }
}
