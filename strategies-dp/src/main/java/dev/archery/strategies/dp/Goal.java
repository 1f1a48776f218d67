package dev.archery.strategies.dp;

import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;

/**
 * What a set must reach in order to matter: this gain for no more than this cost, or else more gain for no more than
 * {@code mostCost}. Sets that only equal the goal matter, since they may win the tie.
 */
record Goal(long gain, long cost, long mostCost, boolean orMore) {
    static Goal toMatch(Knapsack items, ItemSet rival) {
        return new Goal(rival.gain(), rival.cost(), items.arrows(), true);
    }

    /** For where it is known that nothing does better. */
    static Goal exactly(long gain, long cost) {
        return new Goal(gain, cost, cost, false);
    }

    boolean isReachedBy(long setCost, long setGain) {
        return setGain >= gain && setCost <= (setGain == gain ? cost : mostCost);
    }

    double budget(Prices prices) {
        double toEqual = prices.budget(gain, cost);
        return orMore ? Math.max(toEqual, prices.budget(gain + prices.items.gainStep(), mostCost)) : toEqual;
    }
}
