package dev.archery.internal.contest;

import dev.archery.Outcome;
import dev.archery.knapsack.Puzzle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One of the puzzle's own inputs in a few bits, so that making one copies no array. */
public final class PuzzleContest extends StoredContest implements Puzzle {
    private static final int ALL_SCORING = (1 << RINGS) - 1;

    /** Fewer arrows outweigh any set of rings, and a set that is affordable spends too few to outweigh a point. */
    private static final int MERIT_OF_AN_ARROW = 1 << RINGS;

    /** For each ring, the merit of taking it from each number of hits. For the 0 ring it stays 0. */
    private static final int[] MERITS = new int[256];

    static {
        for (int ring = 0; ring < RINGS; ring++) {
            for (int hits = 0; hits <= MOST_ARROWS; hits++) {
                int gain = hits > 0 ? 2 * (RINGS - ring) : RINGS - ring;
                // The ring's own bit settles what is left of a tie, since it is higher for a lower ring.
                MERITS[16 * ring + hits] = gain * MERIT_OF_A_POINT - (hits + 1) * MERIT_OF_AN_ARROW + (1 << ring);
            }
        }
    }

    /** Four bits for each ring. */
    private final long hits;

    private final int arrows;
    private final int hitRings;

    private PuzzleContest(long hits, int arrows, int hitRings) {
        this.hits = hits;
        this.arrows = arrows;
        this.hitRings = hitRings;
    }

    /** Returns null for anything but a valid input of the puzzle. */
    public static @Nullable PuzzleContest pack(int n, int[] info) {
        if (info.length != Rules.CLASSIC_RINGS || n > MOST_ARROWS) {
            return null;
        }
        long hits = 0;
        int sum = 0;
        int bitsUsed = 0;
        for (int ring = 0; ring < Rules.CLASSIC_RINGS; ring++) {
            int count = info[ring];
            hits |= (long) count << (4 * ring);
            sum += count;
            bitsUsed |= count;
        }
        return sum == n && bitsUsed >>> 4 == 0 ? new PuzzleContest(hits, n, Nibbles.nonZero(hits)) : null;
    }

    /** Returns null for anything but a valid input of the puzzle. */
    public static @Nullable PuzzleContest pack(long[] values, long[] hits, long arrows) {
        if (values.length != Rules.CLASSIC_RINGS || hits.length != Rules.CLASSIC_RINGS || (int) arrows != arrows) {
            return null;
        }
        int[] info = new int[Rules.CLASSIC_RINGS];
        for (int ring = 0; ring < Rules.CLASSIC_RINGS; ring++) {
            info[ring] = (int) hits[ring];
            if (values[ring] != RINGS - ring || info[ring] != hits[ring]) {
                return null;
            }
        }
        return pack((int) arrows, info);
    }

    @Override
    public int hitRings() {
        return hitRings;
    }

    @Override
    public int cost(int ring) {
        return ((int) (hits >>> (4 * Objects.checkIndex(ring, Rules.CLASSIC_RINGS))) & 0xF) + 1;
    }

    @Override
    public int merit(int ring) {
        return MERITS[(16 * ring + cost(ring) - 1) & 255];
    }

    @Override
    public Outcome take(int rings) {
        return PackedPlacement.score(this, hits, rings & ALL_SCORING);
    }

    @Override
    public int rings() {
        return Rules.CLASSIC_RINGS;
    }

    @Override
    public long arrows() {
        return arrows;
    }

    @Override
    public long value(int ring) {
        return RINGS - (long) Objects.checkIndex(ring, Rules.CLASSIC_RINGS);
    }

    @Override
    public long hits(int ring) {
        return cost(ring) - 1L;
    }
}
