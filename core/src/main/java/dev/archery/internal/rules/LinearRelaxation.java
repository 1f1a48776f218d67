package dev.archery.internal.rules;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A bound from a price for each constraint. An item's <em>reduced cost</em> is its value less the price of what it uses. No choice
 * is worth more than the constraints' limits at those prices, plus the reduced costs that are positive. That holds for any prices,
 * and {@link DualSimplex} finds those with the lowest bound. Every bound is rounded up by more than all errors together.
 */
final class LinearRelaxation {
    /** More than the relative error of a few operations. */
    static final double ERROR_OF_A_TERM = 0x1p-50;

    /** A share of a copy that is only rounding. */
    private static final double NOISE = 1e-6;

    final double[] prices;
    final double[] reducedCosts;
    private final Problem problem;
    private final DualSimplex simplex;
    private double bound;

    /** Returns null if the problem is proved to have no choice. */
    static @Nullable LinearRelaxation of(Problem problem) {
        if (problem.isOutOfReach()) {
            return null;
        }
        DualSimplex simplex = new DualSimplex(problem);
        double[] endless = simplex.endlessPrices();
        // Without values, any choice is worth 0. So a bound below that proves that there is none.
        return endless != null && new LinearRelaxation(problem, new long[problem.size()], simplex, endless).bound < 0
                ? null
                : new LinearRelaxation(problem, problem.values, simplex, simplex.prices());
    }

    private LinearRelaxation(Problem problem, long[] values, DualSimplex simplex, double[] prices) {
        this.problem = problem;
        this.simplex = simplex;
        this.prices = prices;
        reducedCosts = new double[values.length];
        double magnitude = 0;
        for (int item = 0; item < values.length; item++) {
            reducedCosts[item] = (double) values[item];
            magnitude += Math.abs(reducedCosts[item]) * (double) (problem.useful[item] + 1);
        }
        for (int row = 0; row < prices.length; row++) {
            Constraint constraint = problem.constraints.get(row);
            double limit = prices[row] * (double) constraint.limitAt(prices[row]);
            bound += limit;
            magnitude += Math.abs(limit);
            for (int item = 0; prices[row] != 0 && item < values.length; item++) {
                double charge = prices[row] * (double) constraint.uses()[item];
                reducedCosts[item] -= charge;
                magnitude += Math.abs(charge) * (double) (problem.useful[item] + 1);
            }
        }
        for (int item = 0; item < values.length; item++) {
            bound += Math.max(0, reducedCosts[item]) * (double) problem.useful[item];
        }
        bound += ERROR_OF_A_TERM * (values.length + prices.length) * magnitude;
    }

    long bound() {
        return boundAfter(0);
    }

    /** Returns the bound for the choices that have at least this {@link #loss}. */
    long boundAfter(double loss) {
        return (long) Math.floor(Math.max(-2.0 * Problem.MAX_TOTAL, Math.min(bound - loss, 2.0 * Problem.MAX_TOTAL)));
    }

    /** Returns by how much a count of one item lowers the bound. */
    double loss(int item, long count) {
        return reducedCosts[item] * (double) ((reducedCosts[item] > 0 ? problem.useful[item] : 0) - count);
    }

    /** Returns whether the solution takes a part of a copy beyond the {@link #counts}. */
    boolean isFractional(int item) {
        return count(item) < problem.useful[item] && simplex.copies(item) > (double) count(item) + NOISE;
    }

    /** Returns the solution in fractions, rounded down. */
    long[] counts() {
        long[] counts = new long[problem.size()];
        Arrays.setAll(counts, this::count);
        return counts;
    }

    private long count(int item) {
        return Math.max(0, Math.min(problem.useful[item], (long) (simplex.copies(item) + NOISE)));
    }
}
