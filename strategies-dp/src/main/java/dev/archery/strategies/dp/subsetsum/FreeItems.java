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

    /** The open items must be in order from the lowest ring up. */
    FreeItems(Subproblem problem) {
        this.problem = problem;
        others = problem.startWithout(problem.open);
    }

    SubsetSum asSubsetSum() {
        long[] costs = new long[Guard.reserve(problem.open.length, Long.BYTES)];
        for (int place = 0; place < costs.length; place++) {
            costs[place] = problem.items.cost(problem.open[place]);
        }
        OptionalInt count = problem.relaxation.cardinality == Cardinality.ANY
                ? OptionalInt.empty()
                : OptionalInt.of(problem.start.count() - others.count() - problem.extraItems);
        return new SubsetSum(costs, problem.goal().mostCost() - others.cost(), count, this);
    }

    @Override
    public long leastTotal() {
        Goal goal = problem.goal();
        double spare = problem.relaxation.gap(goal.gain(), goal.mostCost()) - problem.reducedCost;
        long most = goal.mostCost() - others.cost();
        return most - (long) Math.min((double) most, 1.01 * spare / problem.relaxation.arrowMultiplier + 1);
    }

    @Override
    public void offer(BitSet places) {
        int[] flipped = new int[problem.open.length];
        int flips = 0;
        for (int place = 0; place < flipped.length; place++) {
            flipped[flips] = problem.open[place];
            flips += places.get(place) != problem.start.holds(problem.open[place]) ? 1 : 0;
        }
        problem.incumbent.offer(problem.start.flip(Arrays.copyOf(flipped, flips)));
    }

    @Override
    public void step(long steps) {
        problem.incumbent.step(steps);
    }
}
