package dev.archery.internal;

/**
 * Folds the result ordering into one {@code int} for a {@link PuzzleContest}, so that a search compares with {@code
 * Math.max}.
 *
 * <p>From the high bits down a key holds the gain, the spare arrows, and the set of rings taken, whose highest bit is
 * the lowest ring. That is the order in which the rules look at them. Taking a ring adds its own key, which raises the
 * gain, lowers the spare arrows and sets the ring's bit.
 */
public final class PuzzleKeys {
    /** Where a table of keys has its entry for no arrows. Those before it are 0, and stand for overspending. */
    public static final int NO_ARROWS = 16;

    private static final int TABLE_SIZE = 32;

    /** Lifts each real entry of a table above all that rings can add to an overspent one, so no loop has to test. */
    private static final int AFFORDABLE = 1 << 28;

    private static final int SPARE_SHIFT = PuzzleContest.SCORING_RINGS;
    private static final int GAIN_SHIFT = 16;

    /** The key of each ring where Apeach did not hit it, and 0 past the last ring. */
    private static final int[] UNHIT = new int[Integer.SIZE + 1];

    static {
        for (int ring = 0; ring < PuzzleContest.SCORING_RINGS; ring++) {
            UNHIT[ring] = key(ring, PuzzleContest.SCORING_RINGS - ring, 1);
        }
    }

    private PuzzleKeys() {}

    private static int key(int ring, int gain, int cost) {
        return (gain << GAIN_SHIFT) - (cost << SPARE_SHIFT) + (1 << ring);
    }

    /** Returns what taking a ring that Apeach hit adds to a key: she loses its value, and Ryan gains it. */
    public static int ofHitRing(int ring, int cost) {
        return key(ring, 2 * (PuzzleContest.SCORING_RINGS - ring), cost);
    }

    /**
     * Returns a new table that holds, at {@code NO_ARROWS + a}, the best key for up to {@code a} arrows on the rings
     * that Apeach did not hit. Those cost one arrow each, so the best are simply the highest.
     */
    public static int[] unhitRings(PuzzleContest contest) {
        int[] keys = new int[TABLE_SIZE];
        int unhit = ~contest.hitRings() & PuzzleContest.ALL_SCORING;
        int key = AFFORDABLE;
        keys[NO_ARROWS] = key;
        for (int arrows = 1; arrows <= PuzzleContest.MAX_ARROWS; arrows++) {
            key += UNHIT[Integer.numberOfTrailingZeros(unhit)];
            keys[NO_ARROWS + arrows] = key;
            unhit &= unhit - 1;
        }
        return keys;
    }

    /** Returns the key of the first of some rings that Apeach hit, or 0 if there is none. */
    public static int ofFirst(PuzzleContest contest, int rings) {
        int ring = Integer.numberOfTrailingZeros(rings);
        return ofHitRing(ring, contest.cost(ring)) & (-rings >> 31);
    }

    /**
     * Returns the best that comes of adding to a key any of three more rings' keys, and then the table's entry for the
     * arrows that are left. Trying all eight ways is quicker than a loop or a branch that spares some of them.
     */
    public static int bestWithAnyOf(int first, int second, int third, int key, int[] table, int arrows) {
        int at = NO_ARROWS + arrows;
        return Math.max(withAnyOf(first, second, key, table, at), withAnyOf(first, second, key + third, table, at));
    }

    private static int withAnyOf(int first, int second, int key, int[] table, int at) {
        return Math.max(
                Math.max(completed(key, table, at), completed(key + first, table, at)),
                Math.max(completed(key + second, table, at), completed(key + first + second, table, at)));
    }

    /** The shift leaves the key's cost, negated, in the low bits. The mask drops the gain above them. */
    private static int completed(int key, int[] table, int at) {
        return key + table[(at + (key >> SPARE_SHIFT)) & (TABLE_SIZE - 1)];
    }

    /** Returns more than any rings with this gain can add to a key. */
    public static int ceiling(int gain) {
        return gain << GAIN_SHIFT;
    }

    /** Returns the set of rings in a key. */
    public static int rings(int key) {
        return key & PuzzleContest.ALL_SCORING;
    }
}
