package dev.archery.internal.rules;

import dev.archery.internal.Quantities;
import java.util.List;

/** Unlimited copies: a search needs only those that fit, and of an item that gains nothing, only those that a minimum asks for. */
final class Unlimited {
    private Unlimited() {}

    /** The weight comes last, since the other constraints may be what limits an item of negative weight. */
    static long[] copiesThatFit(long[] quantities, List<Constraint> constraints) {
        long[] copies = quantities.clone();
        for (int index = constraints.size() - 1; index >= 0; index--) {
            Constraint constraint = constraints.get(index);
            if (constraint.max() != Constraint.NO_MAX) {
                long[] uses = constraint.uses();
                long room = Math.max(0, Math.subtractExact(constraint.max(), minTotal(uses, copies)));
                for (int item = 0; item < copies.length; item++) {
                    // Most items have one copy, and need no division.
                    if (uses[item] > room || (uses[item] > 0 && copies[item] > 1)) {
                        copies[item] = Math.min(copies[item], room / uses[item]);
                    }
                }
            }
        }
        return copies;
    }

    private static long minTotal(long[] uses, long[] copies) {
        for (int item = 0; item < copies.length; item++) {
            if (uses[item] < 0 && copies[item] == Quantities.UNLIMITED) {
                throw Quantities.endless(item, "has a negative weight");
            }
        }
        return Totals.min(uses, copies);
    }

    /** A copy beyond those that meet every minimum by themselves can be dropped, unless it gains or makes room. */
    static long[] usefulCopies(long[] values, long[] quantities, List<Constraint> constraints) {
        long[] useful = new long[values.length];
        for (Constraint constraint : constraints) {
            if (constraint.min() != Constraint.NO_MIN) {
                long[] uses = constraint.uses();
                long missing = Math.subtractExact(constraint.min(), Totals.min(uses, quantities));
                for (int item = 0; item < useful.length && missing > 0; item++) {
                    if (uses[item] > 0) {
                        useful[item] =
                                Math.max(useful[item], quantities[item] > 1 ? (missing - 1) / uses[item] + 1 : 1);
                    }
                }
            }
        }
        long[] weights = constraints.get(0).uses();
        for (int item = 0; item < useful.length; item++) {
            boolean isWanted = values[item] > 0 || weights[item] < 0;
            if (isWanted && quantities[item] == Quantities.UNLIMITED) {
                throw Quantities.endless(item, "improves the total");
            }
            useful[item] = isWanted ? quantities[item] : Math.min(quantities[item], useful[item]);
        }
        return useful;
    }
}
