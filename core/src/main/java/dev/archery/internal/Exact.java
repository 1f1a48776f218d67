package dev.archery.internal;

/** Integer arithmetic that stays exact where products pass 64 bits. */
public final class Exact {
    private static final long NARROW = 1 << 30;

    private Exact() {}

    /** Returns whether {@code a * b >= c * d}. */
    public static boolean atLeast(long a, long b, long c, long d) {
        return below(a, b, c, d, 0) == 0;
    }

    /** Returns whether {@code a * b == c * d}. */
    public static boolean equal(long a, long b, long c, long d) {
        return a * b == c * d && Math.multiplyHigh(a, b) == Math.multiplyHigh(c, d);
    }

    /**
     * Returns 1 if {@code a * b < c * d + carry}, and otherwise 0, by a 128-bit subtraction without a branch. A carry
     * of 1 thus settles equal products in favour of "below".
     */
    static int below(long a, long b, long c, long d, long carry) {
        long left = a * b;
        long right = c * d;
        // Most boards have no number past 30 bits, and then nothing here overflows.
        if (((a + NARROW) | (b + NARROW) | (c + NARROW) | (d + NARROW)) >>> 31 == 0) {
            return (int) ((left - right - carry) >>> 63);
        }
        long borrow = ((~left & right) | (~(left ^ right) & (left - right - carry))) >>> 63;
        return (int) ((Math.multiplyHigh(a, b) - Math.multiplyHigh(c, d) - borrow) >>> 63);
    }

    /** Returns the greatest common divisor of two numbers that are not negative. */
    public static long gcd(long a, long b) {
        while (a != 0 && a != b) {
            long remainder = b % a;
            b = a;
            a = remainder;
        }
        return b;
    }

    /** Returns 2 to a power, or 2^62 if that is less: for estimates, which only need to say "far too long". */
    public static long cappedPowerOfTwo(int power) {
        return 1L << Math.min(power, 62);
    }
}
