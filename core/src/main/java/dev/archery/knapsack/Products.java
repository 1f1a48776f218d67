package dev.archery.knapsack;

import java.math.BigInteger;
import java.util.function.IntToLongFunction;

/** Compares products exactly, also where they pass 64 bits. That is how ratios are compared without fractions. */
public final class Products {
    private Products() {}

    /** {@return a number below, at or above 0, as {@code a * b} is below, at or above {@code c * d}} */
    public static int compare(long a, long b, long c, long d) {
        long high = Math.multiplyHigh(a, b);
        long otherHigh = Math.multiplyHigh(c, d);
        return high != otherHigh ? Long.compare(high, otherHigh) : Long.compareUnsigned(a * b, c * d);
    }

    /** {@return {@code a * b / c}, rounded toward 0, which must fit in a {@code long}} */
    public static long quotient(long a, long b, long c) {
        if (Math.multiplyHigh(a, b) == 0 && a * b >= 0) {
            return a * b / c;
        }
        return BigInteger.valueOf(a)
                .multiply(BigInteger.valueOf(b))
                .divide(BigInteger.valueOf(c))
                .longValueExact();
    }

    /**
     * {@return the greatest number that divides what each of some items costs or gains, or 1 if there is no item}
     *
     * @param number gives each of them by its index, and never a negative one
     */
    public static long commonDivisor(int count, IntToLongFunction number) {
        long divisor = 0;
        for (int i = 0; i < count && divisor != 1; i++) {
            divisor = commonDivisor(divisor, number.applyAsLong(i));
        }
        return Math.max(divisor, 1);
    }

    static long commonDivisor(long divisor, long number) {
        while (divisor != 0 && divisor != number) {
            long remainder = number % divisor;
            number = divisor;
            divisor = remainder;
        }
        return number;
    }

    /**
     * {@return an item's cost or gain as a {@code double}} On JDK 17 a cast waits for whatever its register last held,
     * which doubles the time of a pass over a board. This writes the number into the low bits of 2<sup>52</sup> instead.
     *
     * @param number from 0 to 2<sup>52</sup> - 1
     */
    public static double asDouble(long number) {
        return Double.longBitsToDouble(number | 0x4330_0000_0000_0000L) - 0x1p52;
    }
}
