package dev.archery.internal.rules;

import dev.archery.internal.Quantities;
import dev.archery.internal.contest.Rules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks for the counts of items that have the most value, within their quantities and some constraints. */
public final class Problem {
    /** No total of a problem is larger, so the sum of a few totals fits in a {@code long}. */
    static final long MAX_TOTAL = Rules.MAX_ARROWS;

    /** Beyond this, the weights could not be added to the profits even once. */
    private static final long MAX_EXACT_TOTAL = MAX_TOTAL / 10;

    final long[] values;

    /** The weight comes first, then any further limits, and last the count, if there is one. Only weights may be negative. */
    final List<Constraint> constraints;

    final boolean hasCount;

    /** The copies of each item that a choice can hold, which may be {@link Quantities#UNLIMITED}. */
    final long[] quantities;

    /** The copies of each item that a best choice needs at most. They are finite. */
    final long[] useful;

    /** The caller's values are this many times as large. */
    final long unit;

    Problem(long[] values, long[] quantities, List<Constraint> constraints, boolean hasCount, long unit) {
        this.values = values;
        this.constraints = constraints;
        this.hasCount = hasCount;
        this.unit = unit;
        this.quantities = Unlimited.copiesThatFit(quantities, constraints);
        useful = Unlimited.usefulCopies(values, this.quantities, constraints);
    }

    /**
     * Takes values and uses within 10<sup>12</sup> of 0, and ranges within 10<sup>18</sup>.
     *
     * @throws IllegalArgumentException if a total could be larger than that, or endless
     */
    public static Problem of(
            long[] values, long[] quantities, Constraint weight, List<Constraint> limits, @Nullable Constraint count) {
        List<Constraint> all = new ArrayList<>(List.of(weight));
        all.addAll(limits);
        if (count != null) {
            all.add(count);
        }
        all.replaceAll(Constraint::inLowestTerms);
        long unit = Totals.commonDivisor(values);
        try {
            Problem problem = new Problem(Totals.divided(values, unit), quantities, all, count != null, unit);
            if (weight.isExact() && Totals.spread(problem.weight().uses(), problem.useful) > MAX_EXACT_TOTAL) {
                throw new IllegalArgumentException("the numbers are too large for an exact total: the weights add up to"
                        + " more than 10^17 over the copies that could be chosen");
            } else if (problem.isWithinRange(values)
                    && problem.isWithinRange(weight.uses())
                    && all.stream().map(Constraint::uses).allMatch(problem::isWithinRange)) {
                return problem;
            }
        } catch (ArithmeticException e) {
            throw tooLarge();
        }
        throw tooLarge();
    }

    private boolean isWithinRange(long[] numbers) {
        return Totals.spread(numbers, useful) <= MAX_TOTAL;
    }

    private static IllegalArgumentException tooLarge() {
        return new IllegalArgumentException(
                "the numbers are too large for these rules: the values, the weights or the uses"
                        + " of a limit add up to more than 10^18 over the copies that could be chosen");
    }

    int size() {
        return values.length;
    }

    Constraint weight() {
        return constraints.get(0);
    }

    /** There must be one. */
    Constraint count() {
        return constraints.get(constraints.size() - 1);
    }

    /** Returns how many constraints come before the count. */
    int weightAndLimits() {
        return constraints.size() - (hasCount ? 1 : 0);
    }

    boolean isMetBy(long[] counts) {
        for (Constraint constraint : constraints) {
            if (!constraint.isMetBy(counts)) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether some constraint alone rules out every choice. */
    boolean isOutOfReach() {
        for (Constraint constraint : constraints) {
            if (Math.max(constraint.min(), Totals.min(constraint.uses(), useful))
                    > Math.min(constraint.max(), Totals.max(constraint.uses(), useful))) {
                return true;
            }
        }
        return false;
    }

    Problem withoutValues() {
        return new Problem(new long[size()], useful, constraints, hasCount, 1);
    }
}
