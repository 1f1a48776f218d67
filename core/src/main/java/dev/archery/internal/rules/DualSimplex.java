package dev.archery.internal.rules;

import org.jspecify.annotations.Nullable;

/**
 * Solves a problem in fractions, by the dual simplex method with bounded variables and long steps.
 *
 * <p>The variables are the items, and after them the total of each constraint. It starts with all items that gain. While some
 * constraint or quantity is broken, it changes the prices until that is mended, and flips each item that stops or starts paying on
 * the way. Nothing here needs to be exact: {@link LinearRelaxation} makes a safe bound of any prices.
 */
final class DualSimplex {
    private static final double TOLERANCE = 1e-9;
    private static final double MIN_PIVOT = 1e-13;
    private static final double MAX_PRICE = 1e30;

    /** Values are changed by up to this share, which breaks the ties on which the method would go round in circles. */
    private static final double PERTURBATION = 0x1p-40;

    private final int items;
    private final int rows;
    private final double[] scales;

    /** Each row times the variables is 0, and has a 1 for its basic variable. */
    private final double[][] tableau;

    private final int[] basis;
    private final double[] reducedCosts;
    private final double[] lower;
    private final double[] upper;
    private final double[] point;

    // The variables that could mend a row, and how far the prices move before each changes sides.
    private final int[] candidates;
    private final double[] ratios;

    /** A row that nothing can mend, or -1. */
    private final int hopeless;

    DualSimplex(Problem problem) {
        items = problem.size();
        rows = problem.constraints.size();
        int variables = items + rows;
        scales = new double[rows];
        tableau = new double[rows][];
        basis = new int[rows];
        reducedCosts = new double[variables];
        lower = new double[variables];
        upper = new double[variables];
        point = new double[variables];
        candidates = new int[variables];
        ratios = new double[variables];
        for (int item = 0; item < items; item++) {
            double value = (double) problem.values[item];
            double noise = ((item * 0x9E37_79B9) >>> 8) * 0x1p-24;
            reducedCosts[item] = value - PERTURBATION * (1 + noise) * (1 + Math.abs(value));
            upper[item] = (double) problem.useful[item];
            point[item] = value > 0 ? upper[item] : 0;
        }
        for (int row = 0; row < rows; row++) {
            addRow(row, problem.constraints.get(row), problem.useful);
        }
        hopeless = solve();
    }

    double[] prices() {
        return pricesIn(reducedCosts, 1);
    }

    /** Returns the direction in which the prices would grow without end, or null if there is a solution in fractions. */
    double @Nullable [] endlessPrices() {
        return hopeless < 0 ? null : pricesIn(tableau[hopeless], Math.signum(excess(hopeless)));
    }

    /** A price that rounding has spoilt becomes 0. */
    private double[] pricesIn(double[] entries, double sign) {
        double[] prices = new double[rows];
        for (int row = 0; row < rows; row++) {
            double price = sign * entries[items + row] * scales[row];
            boolean hasLimit = Double.isFinite((price > 0 ? upper : lower)[items + row]);
            prices[row] = hasLimit && Math.abs(price) < MAX_PRICE ? price : 0;
        }
        return prices;
    }

    private void addRow(int row, Constraint constraint, long[] useful) {
        double scale = 1.0 / (double) Math.max(1, Totals.largest(constraint.uses(), useful));
        double[] entries = new double[items + rows];
        double total = 0;
        for (int item = 0; item < items; item++) {
            entries[item] = -scale * (double) constraint.uses()[item];
            total -= entries[item] * point[item];
        }
        int variable = items + row;
        entries[variable] = 1;
        scales[row] = scale;
        tableau[row] = entries;
        basis[row] = variable;
        point[variable] = total;
        lower[variable] =
                constraint.min() == Constraint.NO_MIN ? Double.NEGATIVE_INFINITY : scale * (double) constraint.min();
        upper[variable] =
                constraint.max() == Constraint.NO_MAX ? Double.POSITIVE_INFINITY : scale * (double) constraint.max();
    }

    /** Returns the copies of an item in the solution. */
    double copies(int item) {
        return point[item];
    }

    private int solve() {
        for (int step = 0; step < 20 + 10 * rows; step++) {
            int worst = 0;
            for (int row = 1; row < rows; row++) {
                worst = Math.abs(excess(row)) > Math.abs(excess(worst)) ? row : worst;
            }
            double excess = excess(worst);
            if (Math.abs(excess) <= TOLERANCE) {
                break;
            }
            int entering = flipUntilMended(worst, excess);
            if (entering < 0) {
                return worst;
            }
            move(entering, excess(worst) / tableau[worst][entering]);
            point[basis[worst]] = (excess > 0 ? upper : lower)[basis[worst]];
            pivot(worst, entering);
        }
        return -1;
    }

    /** Returns how far a row's basic variable is above its range, or as a negative number, below it. */
    private double excess(int row) {
        int variable = basis[row];
        double value = point[variable];
        return value > upper[variable]
                ? value - upper[variable]
                : value < lower[variable] ? value - lower[variable] : 0;
    }

    /**
     * Flips the candidates by ascending ratio, and returns the first whose flip would mend the row, or -1. That is a weighted
     * median, so it takes a quickselect and no sort.
     */
    private int flipUntilMended(int row, double excess) {
        double[] entries = tableau[row];
        int from = 0;
        int to = findCandidates(row, excess);
        double missing = Math.abs(excess) - TOLERANCE;
        while (from < to) {
            swap((from + to) >>> 1, to - 1);
            int median = candidates[to - 1];
            int below = from;
            double mended = 0;
            for (int index = from; index < to - 1; index++) {
                int variable = candidates[index];
                // Equal ratios go to either side, which keeps the halves even.
                if (ratios[variable] < ratios[median] || (ratios[variable] == ratios[median] && variable < median)) {
                    mended += Math.abs(entries[variable]) * (upper[variable] - lower[variable]);
                    swap(index, below++);
                }
            }
            swap(below, to - 1);
            if (mended >= missing) {
                to = below;
                continue;
            }
            missing -= mended + Math.abs(entries[median]) * (upper[median] - lower[median]);
            if (missing <= 0) {
                for (int index = 0; index < below; index++) {
                    flip(candidates[index]);
                }
                return median;
            }
            from = below + 1;
        }
        return -1;
    }

    private int findCandidates(int row, double excess) {
        double[] entries = tableau[row];
        int count = 0;
        for (int variable = 0; variable < entries.length; variable++) {
            double effect =
                    (excess > 0) == (point[variable] == lower[variable]) ? entries[variable] : -entries[variable];
            if (effect > MIN_PIVOT && lower[variable] < upper[variable] && variable != basis[row]) {
                ratios[variable] = Math.abs(reducedCosts[variable]) / effect;
                candidates[count++] = variable;
            }
        }
        return count;
    }

    private void swap(int index, int other) {
        int variable = candidates[index];
        candidates[index] = candidates[other];
        candidates[other] = variable;
    }

    private void flip(int variable) {
        double target = point[variable] == lower[variable] ? upper[variable] : lower[variable];
        move(variable, target - point[variable]);
        point[variable] = target;
    }

    private void move(int variable, double change) {
        for (int row = 0; row < rows; row++) {
            point[basis[row]] -= tableau[row][variable] * change;
        }
        point[variable] += change;
    }

    private void pivot(int row, int entering) {
        double[] entries = tableau[row];
        double factor = 1 / entries[entering];
        for (int variable = 0; variable < entries.length; variable++) {
            entries[variable] *= factor;
        }
        entries[entering] = 1;
        for (int other = 0; other <= rows; other++) {
            double[] target = other < rows ? tableau[other] : reducedCosts;
            double multiple = other == row ? 0 : target[entering];
            for (int variable = 0; multiple != 0 && variable < entries.length; variable++) {
                target[variable] -= multiple * entries[variable];
            }
        }
        basis[row] = entering;
    }
}
