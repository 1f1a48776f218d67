package dev.archery.internal.contest;

import dev.archery.Contest;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A packing's items, seen as a contest without copying them. Strategies bid on it and may refuse it, and one that is not
 * built on the toolkit solves it. Each item is a ring that costs its weight and gains twice its profit. One more ring,
 * worth 0, takes the spare arrows.
 *
 * @param items how many entries of the arrays are items, none of which has a weight of 0
 */
@SuppressWarnings("ArrayRecordComponent")
public record ItemContest(long[] weights, long[] profits, int items, long arrows) implements Contest {
    @Override
    public int rings() {
        return items + 1;
    }

    /** A ring that Apeach hit gains twice its value, so one that she did not hit is worth twice as much. */
    @Override
    public long value(int ring) {
        return Objects.checkIndex(ring, rings()) == items ? 0 : (weights[ring] == 1 ? 2 : 1) * profits[ring];
    }

    @Override
    public long hits(int ring) {
        return Objects.checkIndex(ring, rings()) == items ? 0 : weights[ring] - 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this || Rules.areEqual(this, other);
    }

    @Override
    public int hashCode() {
        return Rules.hash(this);
    }

    @Override
    public String toString() {
        return Rules.describe(this);
    }
}
