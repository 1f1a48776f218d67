package dev.archery.internal.rules;

import dev.archery.knapsack.Products;
import java.util.Arrays;

/**
 * Further limits: the constraints are added up into one, each multiplied by its price. That is called a surrogate relaxation. A
 * choice that meets them all meets their sum, but not the other way round.
 */
final class Limits {
    /** Weights are rounded down to whole numbers. With the largest at this size, that loosens the sum very little. */
    private static final double LARGEST_WEIGHT = 0x1p32;

    private static final double LARGEST_TOTAL = Problem.MAX_TOTAL / 10.0;

    private Limits() {}

    /** An exact weight cannot be added to a limit, so it stands alone. */
    static Reduction reduce(Problem problem, double[] prices) {
        int priced = 0;
        int last = 0;
        for (int index = 0;
                index < problem.weightAndLimits() && !problem.weight().isExact();
                index++) {
            priced += prices[index] != 0 ? 1 : 0;
            last = prices[index] != 0 ? index : last;
        }
        return priced > 1 ? sum(problem, prices) : single(problem, problem.constraints.get(last), prices[last]);
    }

    /** A minimum is a maximum for the negated weights. */
    private static Reduction single(Problem problem, Constraint constraint, double price) {
        if (constraint.max() != Constraint.NO_MAX) {
            long capacity = Math.min(constraint.max(), Totals.max(constraint.uses(), problem.useful));
            return new Reduction(problem.values, constraint.uses(), problem.useful, capacity, 0, price);
        }
        long[] negated = Arrays.stream(constraint.uses()).map(use -> -use).toArray();
        return new Reduction(problem.values, negated, problem.useful, Math.min(0, -constraint.min()), 0, -price);
    }

    private static Reduction sum(Problem problem, double[] prices) {
        double[] sums = new double[problem.size()];
        double capacity = 0;
        double largest = Double.MIN_NORMAL * LARGEST_TOTAL;
        double total = largest;
        // Each term is rounded so that the sum can only get looser.
        double error = problem.constraints.size() * LinearRelaxation.ERROR_OF_A_TERM;
        for (int index = 0; index < problem.weightAndLimits(); index++) {
            Constraint constraint = problem.constraints.get(index);
            double price = prices[index];
            double lowered = price - error * Math.abs(price);
            for (int item = 0; item < sums.length; item++) {
                sums[item] += lowered * Products.asDouble(constraint.uses()[item]);
            }
            double limit = price * (double) constraint.limitAt(price);
            capacity += limit + error * Math.abs(limit);
            largest += Math.abs(price) * (double) Totals.largest(constraint.uses(), problem.useful);
            total += Math.abs(price) * (double) Totals.of(constraint.uses(), problem.useful);
        }
        double scale = Math.min(LARGEST_WEIGHT / largest, LARGEST_TOTAL / total);
        long[] weights = new long[sums.length];
        for (int item = 0; item < sums.length; item++) {
            weights[item] = problem.useful[item] == 0 ? 0 : (long) Math.floor(scale * sums[item]);
        }
        long room = (long) Math.floor(Math.max(-2 * LARGEST_TOTAL, Math.min(scale * capacity, 2 * LARGEST_TOTAL)));
        return new Reduction(problem.values, weights, problem.useful, room, 0, 1 / scale);
    }
}
