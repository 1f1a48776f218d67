package dev.archery.internal.rules;

import dev.archery.knapsack.Products;
import java.util.Arrays;

/** Sums over items, each of which has a number and a count of copies. An overflow is an {@link ArithmeticException}. */
final class Totals {
    private Totals() {}

    static long of(long[] numbers, long[] counts) {
        long total = 0;
        for (int item = 0; item < numbers.length; item++) {
            total = Math.addExact(total, Math.multiplyExact(numbers[item], counts[item]));
        }
        return total;
    }

    /** Returns the least total of any choice within some quantities, which is 0 or less. */
    static long min(long[] numbers, long[] quantities) {
        long total = 0;
        for (int item = 0; item < numbers.length; item++) {
            total = Math.addExact(total, Math.multiplyExact(Math.min(0, numbers[item]), quantities[item]));
        }
        return total;
    }

    /** Returns the greatest total of any choice within some quantities, which is 0 or more. */
    static long max(long[] numbers, long[] quantities) {
        return Math.subtractExact(of(numbers, quantities), min(numbers, quantities));
    }

    /** Returns how far apart the totals of two choices can be. */
    static long spread(long[] numbers, long[] quantities) {
        long spread = 0;
        for (int item = 0; item < numbers.length; item++) {
            spread = Math.addExact(spread, Math.multiplyExact(Math.abs(numbers[item]), quantities[item]));
        }
        return spread;
    }

    /** Returns the largest absolute number of an item that has a copy. */
    static long largest(long[] numbers, long[] quantities) {
        long largest = 0;
        for (int item = 0; item < numbers.length; item++) {
            largest = Math.max(largest, quantities[item] > 0 ? Math.abs(numbers[item]) : 0);
        }
        return largest;
    }

    static long commonDivisor(long[] numbers) {
        return Products.commonDivisor(numbers.length, item -> Math.abs(numbers[item]));
    }

    static long[] divided(long[] numbers, long divisor) {
        return divisor == 1
                ? numbers
                : Arrays.stream(numbers).map(number -> number / divisor).toArray();
    }
}
