package dev.archery.strategies.dp.expanding;

import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.Products;
import dev.archery.strategies.dp.bound.Relaxation.Cardinality;
import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.bound.Subproblem.Goal;

/**
 * Limits how far the cost of a state can be from the start's cost, where many items have the break item's ratio. Such
 * items are free, so the gap sets no limit. This is what makes boards of a few kinds of item quick.
 *
 * <p>Let the free items cost at most {@code m} units each. Among any {@code m} that are taken and {@code m} that are
 * given back, some of each cost the same together. Undoing just those flips changes neither cost nor gain, and holds
 * smaller ranks, since the greedy set has the smallest of a ratio. So the best set has fewer than {@code m} flips of one of
 * the two kinds, and those of the other kind only make up for them, for the other items' flips, and for the way to the
 * goal.
 */
final class ProximityBound {
    private static final long NO_LIMIT = Long.MAX_VALUE;

    private ProximityBound() {}

    /** Returns the limit, or the largest {@code long} where the argument above does not hold or cannot help. */
    static long of(Subproblem problem, int[] free) {
        Knapsack items = problem.items;
        if (problem.relaxation.cardinality != Cardinality.ANY || !problem.areOnARisingLine(free)) {
            return NO_LIMIT;
        }
        long largest = 0;
        for (int item : free) {
            largest = Math.max(largest, items.cost(item));
        }
        long units = largest / Products.commonDivisor(free.length, i -> items.cost(free[i]));
        if (units >= free.length) {
            return NO_LIMIT;
        }
        double gap = problem.gap();
        double byOthers = 0;
        for (int item : problem.open) {
            double reducedCost = problem.relaxation.reducedCost(item);
            if (reducedCost > 0 && reducedCost <= gap) {
                byOthers = Math.max(byOthers, gap / reducedCost * items.cost(item));
            }
        }
        long start = problem.start.cost();
        Goal goal = problem.goal();
        double toGoal = Math.max(Math.abs(goal.maxCost() - start), Math.abs(goal.cost() - start))
                + gap / problem.relaxation.costMultiplier;
        // A hundredth more covers any rounding.
        return (long) (1.01 * ((double) units * largest + toGoal + 2 * byOthers));
    }
}
