package dev.archery.internal;

/** The copies of an item that a caller may offer. */
public final class Quantities {
    public static final long UNLIMITED = Long.MAX_VALUE;
    private static final long MAX = 1_000_000_000;

    private Quantities() {}

    public static void requireInRange(long[] quantities) {
        for (int item = 0; item < quantities.length; item++) {
            if (quantities[item] < 0 || (quantities[item] > MAX && quantities[item] != UNLIMITED)) {
                throw new IllegalArgumentException(
                        "quantities[" + item + "] must be from 0 to 10^9, not " + quantities[item]);
            }
        }
    }

    /** Returns the refusal of an item of which a choice could hold ever more copies. */
    public static IllegalArgumentException endless(int item, String trouble) {
        return new IllegalArgumentException("quantities[" + item + "] is unlimited, but each copy " + trouble
                + ", and nothing limits their number");
    }
}
