package dev.archery.internal.contest;

/** Works on ten counts at once, which lie four bits each in a {@code long}: one for each scoring ring. */
final class Nibbles {
    private static final long ONES = 0x11_1111_1111L;

    private Nibbles() {}

    /** Returns a count of 1 for each ring in a set, by moving bit {@code i} to bit {@code 4 * i}. */
    static long ones(int rings) {
        long bits = (rings | ((long) rings << 24)) & 0xFF_0000_00FFL;
        bits = (bits | (bits << 12)) & 0x0F_000F_000FL;
        bits = (bits | (bits << 6)) & 0x03_0303_0303L;
        return (bits | (bits << 3)) & ONES;
    }

    /** Returns the set of rings whose count is not 0, by the same moves in reverse. */
    static int nonZero(long counts) {
        long bits = counts | (counts >>> 2);
        bits = (bits | (bits >>> 1)) & ONES;
        bits = (bits | (bits >>> 3)) & 0x03_0303_0303L;
        bits = (bits | (bits >>> 6)) & 0x0F_000F_000FL;
        bits = (bits | (bits >>> 12)) & 0xFF_0000_00FFL;
        return (int) (bits | (bits >>> 24));
    }

    /** Adds up counts whose sum is below 16. The product has that sum in its tenth place, as nothing carries. */
    static int sum(long counts) {
        return (int) ((counts * ONES) >>> 36) & 0xF;
    }
}
