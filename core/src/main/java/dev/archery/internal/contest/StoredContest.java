package dev.archery.internal.contest;

import dev.archery.Contest;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What every contest has, however its numbers are stored. */
public abstract sealed class StoredContest implements Contest permits BoardContest, ItemContest, PuzzleContest {
    @Override
    public final boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Contest that
                        && rings() == that.rings()
                        && arrows() == that.arrows()
                        && IntStream.range(0, rings())
                                .allMatch(ring -> value(ring) == that.value(ring) && hits(ring) == that.hits(ring)));
    }

    @Override
    public final int hashCode() {
        long hash = arrows();
        for (int ring = 0; ring < rings(); ring++) {
            hash = (hash + 31 * value(ring) + hits(ring)) * 0x9E3779B97F4A7C15L;
        }
        return Long.hashCode(hash);
    }

    @Override
    public final String toString() {
        return "Contest[values=" + Rules.abridge(rings(), this::value) + ", hits=" + Rules.abridge(rings(), this::hits)
                + ", arrows=" + arrows() + "]";
    }
}
