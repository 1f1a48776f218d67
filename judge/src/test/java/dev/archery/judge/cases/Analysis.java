package dev.archery.judge.cases;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.knapsack.Puzzle;
import dev.archery.testkit.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The facts about one classic input from which its {@link Trait}s follow. */
final class Analysis {
    static final int ZERO_RING = Puzzle.RINGS;

    private final Contest contest;
    private final long[] best;
    private final long margin;
    private @Nullable List<long[]> rivals;

    Analysis(Contest contest) {
        this.contest = contest;
        Outcome outcome = Reference.plain().solve(contest);
        best = outcome.shots();
        margin = outcome.margin();
    }

    Contest contest() {
        return contest;
    }

    long[] best() {
        return best;
    }

    long margin() {
        return margin;
    }

    /** Returns the placements that reach the best margin with other rings, and so lose only the tie-break. */
    List<long[]> rivals() {
        if (rivals == null) {
            List<long[]> found = new ArrayList<>();
            findRivals(0, contest.arrows(), 0, new long[best.length], found);
            rivals = found;
        }
        return rivals;
    }

    private void findRivals(int ring, long arrows, long marginSoFar, long[] shots, List<long[]> found) {
        long value = contest.value(ring);
        if (marginSoFar + value * (value + 1) / 2 < margin) {
            return;
        }
        if (ring == ZERO_RING) {
            shots[ring] = arrows;
            if (!Arrays.equals(shots, best)) {
                found.add(shots.clone());
            }
            return;
        }
        long hits = contest.hits(ring);
        for (long count = 0; count <= Math.min(arrows, hits + 1); count += hits + 1) {
            shots[ring] = count;
            findRivals(
                    ring + 1, arrows - count, marginSoFar + (count > 0 ? value : hits > 0 ? -value : 0), shots, found);
        }
    }

    /** Returns the margin from taking each ring that still fits, by value or by gain for each arrow. */
    long greedyMargin(boolean byRatio) {
        Comparator<Integer> ratio = (ring, other) -> Long.compare(gain(other) * cost(ring), gain(ring) * cost(other));
        long[] shots = new long[best.length];
        shots[ZERO_RING] = contest.arrows();
        IntStream.range(0, ZERO_RING)
                .boxed()
                .sorted(byRatio ? ratio : Comparator.naturalOrder())
                .forEachOrdered(ring -> {
                    shots[ring] = cost(ring) <= shots[ZERO_RING] ? cost(ring) : 0;
                    shots[ZERO_RING] -= shots[ring];
                });
        return contest.score(shots).margin();
    }

    private long cost(int ring) {
        return contest.hits(ring) + 1;
    }

    private long gain(int ring) {
        return contest.hits(ring) > 0 ? 2 * contest.value(ring) : contest.value(ring);
    }
}
