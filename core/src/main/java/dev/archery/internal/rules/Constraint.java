package dev.archery.internal.rules;

/**
 * A range for a total over the chosen copies, such as their weight or their number.
 *
 * @param uses what one copy of each item adds to the total
 * @param min the least total, or {@link #NO_MIN}
 * @param max the greatest total, or {@link #NO_MAX}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Constraint(long[] uses, long min, long max) {
    public static final long NO_MIN = Long.MIN_VALUE;
    public static final long NO_MAX = Long.MAX_VALUE;

    boolean isMetBy(long[] counts) {
        long total = Totals.of(uses, counts);
        return min <= total && total <= max;
    }

    boolean isExact() {
        return min == max;
    }

    /** Returns the end of the range that a price of this sign pushes against. */
    long limitAt(double price) {
        return price > 0 ? max : price < 0 ? min : 0;
    }

    /** Returns what is left of the range for some items, once the others have used a part of it. */
    Constraint remainder(long[] someUses, long used) {
        return new Constraint(someUses, min == NO_MIN ? min : min - used, max == NO_MAX ? max : max - used);
    }

    /** An exact total that is no multiple of the common divisor gets an empty range. */
    Constraint inLowestTerms() {
        long divisor = Totals.commonDivisor(uses);
        return new Constraint(
                Totals.divided(uses, divisor),
                min == NO_MIN ? min : -Math.floorDiv(-min, divisor),
                max == NO_MAX ? max : Math.floorDiv(max, divisor));
    }
}
