package dev.archery.strategies.dp;

import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;

/**
 * What a set must reach in order to matter: this gain for no more than this cost, or else more gain for no more than
 * {@code mostCost}.
 */
record Goal(long gain, long cost, long mostCost) {
    static Goal toMatch(Knapsack items, ItemSet rival) {
        return new Goal(rival.gain(), items.mostCostToMatch(rival), items.arrows());
    }

    /** For where it is known that nothing does better. */
    static Goal exactly(long gain, long cost) {
        return new Goal(gain, cost, cost);
    }

    boolean isReachedBy(long setCost, long setGain) {
        return setGain >= gain && setCost <= (setGain == gain ? cost : mostCost);
    }

    double gap(Relaxation relaxation) {
        long least = relaxation.roundedUp(gain);
        return least > gain
                ? relaxation.gap(least, mostCost)
                : Math.max(relaxation.gap(gain, cost), relaxation.gap(gain + relaxation.gainStep, mostCost));
    }
}
