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
     * Writes to {@code keys[at + a]}, for {@code a} from 0 to 10, {@code base} plus the best that {@code a} arrows can
     * do on the rings that Apeach did not hit. Those cost one arrow each, so the best are simply the highest.
     */
    public static void fillWithUnhitRings(PuzzleContest contest, int base, int[] keys, int at) {
        int unhit = ~contest.hitRings() & PuzzleContest.ALL_SCORING;
        int key = base;
        keys[at] = key;
        for (int arrows = 1; arrows <= PuzzleContest.MAX_ARROWS; arrows++) {
            key += UNHIT[Integer.numberOfTrailingZeros(unhit)];
            keys[at + arrows] = key;
            unhit &= unhit - 1;
        }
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
