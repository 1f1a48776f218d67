package dev.archery.strategies.dp;

import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.Products;
import java.util.Arrays;

/**
 * Limits how far the cost of a state can stray from the start, where many items have the break item's ratio. Such
 * items are free to flip, so the budget sets no limit. This is what makes boards of a few kinds of ring quick.
 *
 * <p>Let the free items cost at most {@code m} units each. Among any {@code m} that are taken and {@code m} that are
 * given back, some of each cost the same together. Undoing just those flips changes neither cost nor gain, and holds
 * lower rings, since the greedy set has the lowest of a ratio. So the best set has fewer than {@code m} flips of one of
 * the two kinds, and those of the other kind only make up for them, for the other items' flips, and for the way to the
 * goal.
 */
final class Straying {
    private Straying() {}

    /** The free items must all have one ratio, and the prices must be those of the break item. */
    static long limit(Core core, int[] free, Goal goal) {
        Knapsack items = core.items;
        double budget = core.budget(goal);
        double dearest =
                (double) Arrays.stream(free).mapToLong(items::cost).max().orElse(0);
        double units = dearest / Products.commonDivisor(free.length, i -> items.cost(free[i]));
        double byOthers = 0;
        for (int item : core.open) {
            double penalty = core.prices.penalty(item);
            if (penalty > 0 && penalty <= budget) {
                byOthers = Math.max(byOthers, budget / penalty * items.cost(item));
            }
        }
        long start = core.start.cost();
        double toGoal = Math.max(Math.abs(goal.mostCost() - start), Math.abs(goal.cost() - start))
                + budget / core.prices.perArrow;
        // A hundredth more covers any rounding.
        return (long) (1.01 * (units * dearest + toGoal + 2 * byOthers));
    }
}
