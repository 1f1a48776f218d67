package dev.archery.internal.contest;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What every outcome has, however its arrows are stored. */
public abstract sealed class Placement implements Outcome permits ListedPlacement, PackedPlacement {
    private final Contest contest;
    private final long margin;

    Placement(Contest contest, long margin) {
        this.contest = contest;
        this.margin = margin;
    }

    public final Contest contest() {
        return contest;
    }

    public abstract long shots(int ring);

    /** Returns the arrows in the puzzle's own type. The contest must have no more than an {@code int} holds. */
    public int[] shotsAsInts() {
        return Arrays.stream(shots()).mapToInt(Math::toIntExact).toArray();
    }

    @Override
    public final boolean wins() {
        return margin > 0;
    }

    @Override
    public final long margin() {
        return margin;
    }

    @Override
    public final long ryanTotal() {
        long total = 0;
        for (int ring = 0; ring < contest.rings(); ring++) {
            total += winner(ring) == Winner.RYAN ? contest.value(ring) : 0;
        }
        return total;
    }

    @Override
    public final long apeachTotal() {
        return ryanTotal() - margin;
    }

    @Override
    public final Winner winner(int ring) {
        long hits = contest.hits(ring);
        return shots(ring) > hits ? Winner.RYAN : hits > 0 ? Winner.APEACH : Winner.NOBODY;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Placement that && contest.equals(that.contest) && Arrays.equals(shots(), that.shots());
    }

    @Override
    public final int hashCode() {
        return 31 * Long.hashCode(margin) + Arrays.hashCode(shots());
    }

    @Override
    public final String toString() {
        return "Outcome[margin=" + margin + ", shots=" + Rules.abridge(contest.rings(), this::shots) + "]";
    }
}
