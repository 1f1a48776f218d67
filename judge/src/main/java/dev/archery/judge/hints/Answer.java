package dev.archery.judge.hints;

import dev.archery.Contest;
import dev.archery.testkit.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** What a solution returned for an input, and the placements that a solution with some mistake might choose among. */
final class Answer {
    static final int ZERO_RING = 10;

    private static final long[] NO_WIN = {-1};

    final Contest input;
    final long[] got;

    Answer(Contest input, long[] got) {
        this.input = input;
        this.got = got;
    }

    boolean isWellFormed() {
        return gaveUp() || got.length == input.rings();
    }

    boolean gaveUp() {
        return Arrays.equals(got, NO_WIN);
    }

    long[] best() {
        return Reference.plain().solve(input).shots();
    }

    /** Returns the arrows that take the 0 ring. */
    long zeroRingCost() {
        return input.hits(ZERO_RING) + 1;
    }

    long missingArrows() {
        return input.arrows() - Arrays.stream(got).sum();
    }

    boolean hasTheBestMargin() {
        return !gaveUp() && margin(got) == margin(best());
    }

    /** Scores any counts, also too few or too many. */
    long margin(long[] shots) {
        long margin = 0;
        for (int ring = 0; ring < ZERO_RING; ring++) {
            margin +=
                    shots[ring] > input.hits(ring) ? input.value(ring) : input.hits(ring) > 0 ? -input.value(ring) : 0;
        }
        return margin;
    }

    /** Returns whether it is the answer of someone who takes this for the best placement. */
    boolean is(long[] shots) {
        return Arrays.equals(got, margin(shots) > 0 ? shots : NO_WIN);
    }

    /** Returns whether it is the answer of someone who sees only some placements, and ranks them so among equal margins. */
    boolean isTheBestOf(Predicate<long[]> seen, Comparator<long[]> ties) {
        return placements().stream()
                .filter(seen)
                .max(Comparator.comparingLong(this::margin).thenComparing(ties))
                .map(this::is)
                .orElse(gaveUp());
    }

    /** Returns whether it is as good as any placement by some score, or gives up where none scores above 0. */
    boolean scoresBest(ToLongFunction<long[]> score) {
        long best = placements().stream().mapToLong(score).max().orElseThrow();
        return gaveUp() ? best <= 0 : best > 0 && score.applyAsLong(got) == best;
    }

    /** Returns each affordable set of rings, taken with the fewest arrows, with the rest on the 0 ring. */
    List<long[]> placements() {
        List<long[]> placements = new ArrayList<>();
        long[] none = new long[input.rings()];
        none[ZERO_RING] = input.arrows();
        placements.add(none);
        for (int ring = 0; ring < ZERO_RING; ring++) {
            for (int earlier = placements.size() - 1; earlier >= 0; earlier--) {
                if (placements.get(earlier)[ZERO_RING] > input.hits(ring)) {
                    placements.add(withRing(placements.get(earlier), ring));
                }
            }
        }
        return placements;
    }

    /** Returns the placement that takes each ring in some order, if it still fits. */
    long[] greedy(Comparator<Integer> order) {
        long[] shots = new long[input.rings()];
        shots[ZERO_RING] = input.arrows();
        for (int ring : IntStream.range(0, ZERO_RING).boxed().sorted(order).toList()) {
            shots = shots[ZERO_RING] > input.hits(ring) ? withRing(shots, ring) : shots;
        }
        return shots;
    }

    private long[] withRing(long[] shots, int ring) {
        long[] more = shots.clone();
        more[ring] = input.hits(ring) + 1;
        more[ZERO_RING] -= more[ring];
        return more;
    }
}
