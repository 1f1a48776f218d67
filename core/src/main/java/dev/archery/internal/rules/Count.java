package dev.archery.internal.rules;

import java.util.Arrays;

/**
 * A count of copies. Empty items fill a range up to its maximum. Each copy then gets a ballast, so that one more than the maximum
 * never fits, and a bonus, so that one fewer never pays.
 *
 * <p>The bonus is the ballast's worth at the price of the capacity, less the price of the count. That makes the knapsack's greedy
 * bound as tight as the linear relaxation of both constraints.
 */
final class Count {
    private Count() {}

    /**
     * Any choice with too few copies ends at least {@code penalty} below the linear bound, if the numbers have room for that.
     *
     * @param penalty 0 where an exact fit follows, which then punishes the missing ballast
     */
    static Reduction reduce(Reduction knapsack, Constraint count, double countPrice, long penalty) {
        long max = Math.min(count.max(), Totals.of(count.uses(), knapsack.quantities()));
        long empty = max - Math.max(0, count.min());
        int size = knapsack.profits().length + 1;
        long[] profits = Arrays.copyOf(knapsack.profits(), size);
        long[] weights = Arrays.copyOf(knapsack.weights(), size);
        long[] quantities = Arrays.copyOf(knapsack.quantities(), size);
        quantities[size - 1] = empty;
        long[] ones = new long[size];
        Arrays.fill(ones, 1);

        double safe = safeBallast(weights, quantities, knapsack.capacity(), max);
        // Where the capacity has no price, one that is worth less than 1 in all leaves the bound as it is.
        double price = penalty == 0 ? knapsack.price() : Math.max(knapsack.price(), 0.25 / safe);
        long ballast = Math.min(Reduction.maxMultiple(weights, ones, quantities), (long)
                Math.ceil(penalty == 0 ? safe : safe + penalty / price));
        long maxBonus = Reduction.maxMultiple(profits, ones, quantities);
        double wanted = (penalty == 0 ? price * ballast : Math.max(price * ballast, (double) penalty)) - countPrice;
        long bonus = Math.max(-maxBonus, Math.min(maxBonus, Math.round(wanted)));
        return new Reduction(
                Reduction.plus(profits, bonus, ones, quantities),
                Reduction.plus(weights, ballast, ones, quantities),
                quantities,
                knapsack.capacity() + max * ballast,
                knapsack.offset() + max * bonus,
                price);
    }

    /** Returns a ballast with which more than {@code max} copies exceed the capacity, and fewer cannot fill it. */
    private static double safeBallast(long[] weights, long[] quantities, long capacity, long max) {
        long lightest = Long.MAX_VALUE;
        long heaviest = 0;
        for (int item = 0; item < weights.length; item++) {
            if (quantities[item] > 0) {
                lightest = Math.min(lightest, weights[item]);
                heaviest = Math.max(heaviest, weights[item]);
            }
        }
        double tooMany = Math.max(capacity - (max + 1.0) * lightest, (double) -lightest);
        double tooFew = (max - 1.0) * heaviest - capacity;
        return 1 + Math.max(0, Math.max(tooMany, tooFew));
    }
}
