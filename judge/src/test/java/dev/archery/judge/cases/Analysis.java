package dev.archery.judge.cases;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.knapsack.Puzzle;
import dev.archery.testkit.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The facts about one classic input from which its {@link Kind}s follow. */
final class Analysis {
    static final int ZERO_RING = Puzzle.RINGS;

    private final Contest contest;
    private final long[] best;
    private final long margin;
    private final List<long[]> rivals = new ArrayList<>();

    Analysis(Contest contest) {
        this.contest = contest;
        Outcome outcome = Reference.plain().solve(contest);
        best = outcome.shots();
        margin = outcome.margin();
        findRivals(0, contest.arrows(), 0, new long[best.length]);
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

    /** Returns the best of the placements that reach the best margin with other rings, and so lose only the tie-break. */
    Optional<long[]> runnerUp() {
        return rivals.stream().max(Comparator.comparing(Analysis::fromTheZeroRingUp, Arrays::compare));
    }

    private static long[] fromTheZeroRingUp(long[] shots) {
        return IntStream.rangeClosed(0, ZERO_RING)
                .mapToLong(ring -> shots[ZERO_RING - ring])
                .toArray();
    }

    private void findRivals(int ring, long arrows, long marginSoFar, long[] shots) {
        long value = contest.value(ring);
        if (marginSoFar + value * (value + 1) / 2 < margin) {
            return;
        }
        if (ring == ZERO_RING) {
            shots[ring] = arrows;
            if (!Arrays.equals(shots, best)) {
                rivals.add(shots.clone());
            }
            return;
        }
        long hits = contest.hits(ring);
        for (long count = 0; count <= Math.min(arrows, hits + 1); count += hits + 1) {
            shots[ring] = count;
            findRivals(ring + 1, arrows - count, marginSoFar + (count > 0 ? value : hits > 0 ? -value : 0), shots);
        }
    }
}
