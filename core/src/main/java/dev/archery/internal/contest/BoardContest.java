package dev.archery.internal.contest;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Any contest that is not one of the puzzle's own inputs. All that is wrong with a contest is reported from here. */
public final class BoardContest implements Contest {
    private final long[] values;
    private final long[] hits;
    private final long arrows;

    private BoardContest(long[] values, long[] hits, long arrows, int mostRings) {
        if (values.length < 1 || values.length > mostRings) {
            throw new IllegalArgumentException("a board has 1 to 1,000,000 rings, not " + values.length);
        }
        if (hits.length != values.length) {
            throw new IllegalArgumentException(
                    "the board has " + values.length + " rings, but there are " + hits.length + " hit counts");
        }
        requireInRange(values, "values");
        requireInRange(hits, "hits");
        if (arrows < 0 || arrows > Rules.MAX_ARROWS) {
            throw new IllegalArgumentException("arrows must be from 0 to 10^18, not " + arrows);
        }
        this.values = values;
        this.hits = hits;
        this.arrows = arrows;
    }

    /** Implements {@link Contest#of}. */
    public static Contest of(long[] values, long[] hits, long arrows) {
        return new BoardContest(values.clone(), hits.clone(), arrows, Rules.MAX_RINGS);
    }

    /** For a knapsack problem, which needs a ring for the spare arrows beside its million items. It keeps the arrays. */
    public static Contest withASpareRing(long[] values, long[] hits, long arrows) {
        return values.length == Rules.CLASSIC_RINGS
                ? Contest.of(values, hits, arrows)
                : new BoardContest(values, hits, arrows, Rules.MAX_RINGS + 1);
    }

    /** Implements {@link Contest#classic}. */
    public static Contest classic(int n, int[] info) {
        long[] hits = Arrays.stream(info).asLongStream().toArray();
        Contest contest = new BoardContest(Rules.classicValues(), hits, Math.max(n, 0), Rules.MAX_RINGS);
        long sum = Arrays.stream(hits).sum();
        if (sum != n) {
            throw new IllegalArgumentException("n is " + n + ", but the hits add up to " + sum);
        }
        return contest;
    }

    private static void requireInRange(long[] numbers, String name) {
        // No number exceeds the union of all their bits, and a loop without an exit is vectorised.
        long union = 0;
        for (long number : numbers) {
            union |= number;
        }
        for (int ring = 0; (union < 0 || union > Rules.MAX_COUNT) && ring < numbers.length; ring++) {
            if (numbers[ring] < 0 || numbers[ring] > Rules.MAX_COUNT) {
                throw new IllegalArgumentException(
                        name + "[" + ring + "] must be from 0 to 10^12, not " + numbers[ring]);
            }
        }
    }

    @Override
    public int rings() {
        return values.length;
    }

    @Override
    public long arrows() {
        return arrows;
    }

    @Override
    public long value(int ring) {
        return values[ring];
    }

    @Override
    public long hits(int ring) {
        return hits[ring];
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
        return other == this
                || (other instanceof BoardContest that
                        && arrows == that.arrows
                        && Arrays.equals(hits, that.hits)
                        && Arrays.equals(values, that.values));
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(values), Arrays.hashCode(hits), arrows);
    }

    @Override
    public String toString() {
        return Rules.describe(this);
    }
}
