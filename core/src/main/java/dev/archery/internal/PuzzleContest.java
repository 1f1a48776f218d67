package dev.archery.internal;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One of the puzzle's own inputs: the classic board, with the same ten or fewer arrows for both players. It fits in a
 * few bits, so making one copies no array and solving one sorts nothing.
 *
 * <p>A set of rings is an {@code int} with bit {@code i} for ring {@code i}. Sets never hold the 0 ring.
 */
public final class PuzzleContest implements Contest {
    /** The puzzle's largest {@code n}. */
    public static final int MAX_ARROWS = 10;
    /** The number of rings that are worth something. */
    public static final int SCORING_RINGS = 10;

    static final int ALL_SCORING = (1 << SCORING_RINGS) - 1;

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
        if (info.length != Rules.CLASSIC_RINGS || n > MAX_ARROWS) {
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
            if (values[ring] != SCORING_RINGS - ring || info[ring] != hits[ring]) {
                return null;
            }
        }
        return pack((int) arrows, info);
    }

    /** Returns the set of rings that Apeach hit. */
    public int hitRings() {
        return hitRings;
    }

    /** Returns the number of arrows that takes a ring. */
    public int cost(int ring) {
        return ((int) (hits >>> (4 * ring)) & 0xF) + 1;
    }

    /** Scores the placement that takes a set of rings with the fewest arrows and puts the rest on the 0 ring. */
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
        return SCORING_RINGS - (long) Objects.checkIndex(ring, Rules.CLASSIC_RINGS);
    }

    @Override
    public long hits(int ring) {
        return cost(Objects.checkIndex(ring, Rules.CLASSIC_RINGS)) - 1L;
    }

    @Override
    public Outcome score(long[] shots) {
        return ListedPlacement.score(this, shots.clone());
    }

    @Override
    public Comparator<Outcome> ordering() {
        return (left, right) -> Rules.compare(this, left, right);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PuzzleContest that && hits == that.hits;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hits * 0x9E3779B97F4A7C15L);
    }

    @Override
    public String toString() {
        return Rules.describe(this);
    }
}
