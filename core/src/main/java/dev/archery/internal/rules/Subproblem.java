package dev.archery.internal.rules;

import dev.archery.internal.Quantities;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** A {@link Part} as a problem of its own. Its items are the open ones, and its counts are the copies above their minimums. */
final class Subproblem {
    final Part part;
    final Problem problem;
    final long[] min;

    /** With each open item at its minimum, the total in each constraint, and last the value. */
    private final long[] base;

    private final int allItems;

    Subproblem(Problem whole, Part part) {
        this.part = part;
        allItems = whole.size();
        Split split = part.split;
        min = Arrays.copyOf(split.min(), part.size);
        long[] quantities = Arrays.copyOf(split.max(), part.size);
        if (part.size > 0) {
            min[part.size - 1] = part.min;
            quantities[part.size - 1] = part.max;
        }
        for (int item = 0; item < part.size; item++) {
            quantities[item] -= quantities[item] == Quantities.UNLIMITED ? 0 : min[item];
        }
        base = split.totals().clone();
        List<Constraint> constraints = new ArrayList<>(base.length - 1);
        for (Constraint constraint : whole.constraints) {
            long[] uses = gather(constraint.uses(), constraints.size());
            constraints.add(constraint.remainder(uses, base[constraints.size()]));
        }
        long[] values = gather(whole.values, base.length - 1);
        problem = new Problem(values, quantities, constraints, whole.hasCount, 1);
    }

    /** Returns the numbers of the open items, and moves one of the base's totals from the pivot to the minimums. */
    private long[] gather(long[] numbers, int total) {
        Split split = part.split;
        long[] open = new long[part.size];
        long change = 0;
        for (int item = 0; item < open.length; item++) {
            open[item] = numbers[split.items()[item]];
            change += open[item] * (min[item] - split.pivot()[item]);
        }
        base[total] += change;
        return open;
    }

    boolean isWhole() {
        return part.split.parent() == null;
    }

    /** Returns the value of the copies that all its choices share. */
    long baseValue() {
        return base[base.length - 1];
    }

    /** Returns a bound on the whole value of its choices that have at least some {@link LinearRelaxation#loss}. */
    long bound(LinearRelaxation linear, double loss) {
        return Math.min(part.bound, baseValue() + linear.boundAfter(loss));
    }

    long[] totals(long[] counts) {
        long[] totals = base.clone();
        for (int index = 0; index < totals.length; index++) {
            boolean isValue = index == totals.length - 1;
            totals[index] += Totals.of(
                    isValue ? problem.values : problem.constraints.get(index).uses(), counts);
        }
        return totals;
    }

    /** Returns the counts of all items of the whole problem. */
    long[] wholeCounts(long[] counts) {
        Deque<Split> outermostFirst = new ArrayDeque<>();
        for (Split split = part.split; split != null; split = split.parent()) {
            outermostFirst.push(split);
        }
        long[] whole = new long[allItems];
        for (Split split : outermostFirst) {
            for (int position = 0; position < split.items().length; position++) {
                whole[split.items()[position]] = split.pivot()[position];
            }
        }
        for (int item = 0; item < counts.length; item++) {
            whole[part.split.items()[item]] = min[item] + counts[item];
        }
        return whole;
    }
}
