package dev.archery.strategies.dp.subsetsum;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.ItemSet;
import dev.archery.strategies.dp.bound.Relaxation.Cardinality;
import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.bound.Subproblem.Goal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalInt;

/** The choice among a subproblem's open items, as a subset-sum problem. They are all free, and lie on one rising line. */
final class FreeItems implements SubsetSum.Client {
    private final Subproblem problem;
    private final ItemSet others;

    /** The open items must be sorted by ascending rank. */
    FreeItems(Subproblem problem) {
        this.problem = problem;
        others = problem.startWithout(problem.open);
    }

    SubsetSum asSubsetSum() {
        long[] costs = new long[Guard.reserve(problem.open.length, Long.BYTES)];
        for (int index = 0; index < costs.length; index++) {
            costs[index] = problem.items.cost(problem.open[index]);
        }
        OptionalInt count = problem.relaxation.cardinality == Cardinality.ANY
                ? OptionalInt.empty()
                : OptionalInt.of(problem.start.count() - others.count() - problem.extraItems);
        return new SubsetSum(costs, problem.goal().maxCost() - others.cost(), count, this);
    }

    @Override
    public long minTotal() {
        Goal goal = problem.goal();
        double spare = problem.relaxation.gap(goal.gain(), goal.maxCost()) - problem.reducedCost;
        long max = goal.maxCost() - others.cost();
        return max - (long) Math.min((double) max, 1.01 * spare / problem.relaxation.costMultiplier + 1);
    }

    @Override
    public void offer(BitSet indices) {
        int[] flipped = new int[problem.open.length];
        int flips = 0;
        for (int index = 0; index < flipped.length; index++) {
            flipped[flips] = problem.open[index];
            flips += indices.get(index) != problem.start.holds(problem.open[index]) ? 1 : 0;
        }
        problem.incumbent.offer(problem.start.flip(Arrays.copyOf(flipped, flips)));
    }

    @Override
    public void step(long steps) {
        problem.incumbent.step(steps);
    }
}
