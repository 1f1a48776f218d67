package dev.archery.internal.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Splits a subproblem around one choice, the pivot, as Lawler does. The items are put in order, and any other choice has a last
 * position at which it differs from the pivot, by more copies or by fewer. Each position and direction is a part.
 *
 * <p>The order is by ascending reduced cost. So a part with many open items has a poor bound and is seldom solved, and one with a
 * good bound is small.
 */
final class Splitter {
    /** An item that is taken in part is decided before the open items are worth less than this many copies of it. */
    private static final int COPIES_TO_MAKE_UP = 12;

    private final Subproblem sub;
    private final Problem problem;
    private final LinearRelaxation linear;
    private final int[] order;

    Splitter(Subproblem sub, LinearRelaxation linear) {
        this.sub = sub;
        this.linear = linear;
        problem = sub.problem;
        long[] keys = new long[problem.size()];
        for (int item = 0; item < keys.length; item++) {
            // Items without a copy come last. The bits of a float that is not negative sort as it does.
            float key = problem.quantities[item] == 0
                    ? Float.POSITIVE_INFINITY
                    : (float) Math.abs(linear.reducedCosts[item]);
            keys[item] = (long) Float.floatToRawIntBits(key) << Integer.SIZE | item;
        }
        Arrays.sort(keys);
        order = new int[keys.length];
        Arrays.setAll(order, position -> (int) keys[position]);
    }

    /** Returns parts that hold all choices but one. */
    List<Part> without(long[] choice) {
        return parts(Split.of(sub, order, choice), choice, -1);
    }

    /** Returns parts that hold all choices. The pivot is the solution in fractions, rounded down. */
    List<Part> aroundTheFractions() {
        int last = placeTheLargestFraction();
        long[] pivot = linear.counts();
        Split split = Split.of(sub, order, pivot);
        List<Part> parts = parts(split, pivot, last);
        if (last < 0 && problem.isMetBy(pivot)) {
            parts.add(split.pivotAlone());
        }
        return parts;
    }

    /**
     * An item that is taken in part has no reduced cost. But a large one, left for last, would keep the bounds of all parts too
     * high. So this moves it back in the order, and returns its position, or -1 if no item is taken in part.
     */
    private int placeTheLargestFraction() {
        int from = -1;
        for (int position = 0; position < order.length; position++) {
            if (linear.isFractional(order[position]) && (from < 0 || size(position) > size(from))) {
                from = position;
            }
        }
        if (from < 0) {
            return -1;
        }
        int to = 0;
        for (long left = COPIES_TO_MAKE_UP * size(from);
                (left > 0 || to < from) && to + 1 < order.length && problem.quantities[order[to + 1]] > 0;
                to++) {
            left -= Math.min(size(to), size(from));
        }
        int item = order[from];
        System.arraycopy(order, from + 1, order, from, to - from);
        order[to] = item;
        return to;
    }

    private long size(int position) {
        return Math.abs(problem.values[order[position]]);
    }

    /** At the position {@code last}, the part with fewer copies also takes the pivot's count, and so all choices that are left. */
    private List<Part> parts(Split split, long[] pivot, int last) {
        List<Part> parts = new ArrayList<>();
        double loss = 0;
        for (int position = order.length - 1; position >= Math.max(0, last); position--) {
            int item = order[position];
            long base = split.min()[position];
            boolean pays = linear.reducedCosts[item] > 0;
            if (pivot[item] < problem.quantities[item]) {
                long min = pivot[item] + 1;
                long bound =
                        sub.bound(linear, loss + linear.loss(item, pays ? Math.max(min, problem.useful[item]) : min));
                parts.add(new Part(split, position + 1, base + min, split.max()[position], bound));
            }
            long max = position == last ? pivot[item] : pivot[item] - 1;
            if (max >= 0) {
                long bound = sub.bound(linear, loss + linear.loss(item, pays ? max : 0));
                parts.add(new Part(split, position + 1, base, base + max, bound));
            }
            loss += linear.loss(item, pivot[item]);
        }
        return parts;
    }
}
