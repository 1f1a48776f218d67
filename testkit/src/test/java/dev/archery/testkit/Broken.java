package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Strategies that are wrong on purpose, each in one way that real solutions are. */
enum Broken implements Strategy {
    WRONG_TIE_BREAK(contest -> best(contest, Comparator.comparingLong(Outcome::margin))),

    /** Compares placements before the spare arrows are on them. */
    TIES_BEFORE_SPARE_ARROWS(contest -> best(
            contest,
            Comparator.comparingLong(Outcome::margin)
                    .thenComparing(outcome -> withoutSpareArrows(contest, outcome), Arrays::compare))),

    LOST_SPARE_ARROWS(contest -> {
        long[] shots = Reference.plain().solve(contest).shots();
        for (int ring = 0; ring < shots.length; ring++) {
            shots[ring] = shots[ring] > contest.hits(ring) ? contest.hits(ring) + 1 : 0;
        }
        return contest.score(shots);
    }),

    /** Believes that matching Apeach's count takes a ring. */
    DRAW_COUNTED_AS_WIN(contest -> {
        BoardArrays board = BoardArrays.of(contest);
        long[] fewer =
                Arrays.stream(board.hits).map(hit -> hit > 1 ? hit - 1 : hit).toArray();
        return contest.score(Reference.plain()
                .solve(Contest.of(board.values, fewer, board.arrows))
                .shots());
    }),

    OVERFLOW(contest -> best(
            contest,
            Comparator.<Outcome>comparingInt(outcome -> (int) outcome.margin()).thenComparing(contest.ordering()))),

    /** The usual search from the lowest ring up, which never puts more than {@code hits + 1} arrows on the 0 ring. */
    CAPPED_ZERO_RING(contest -> {
        Outcome[] best = {null};
        searchUpward(contest, new long[contest.rings()], contest.rings() - 1, contest.arrows(), best);
        return best[0];
    });

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
    private final Function<Contest, Outcome> solver;

    Broken(Function<Contest, Outcome> solver) {
        this.solver = solver;
    }

    @Override
    public String id() {
        return name();
    }

    @Override
    public Outcome solve(Contest contest) {
        return solver.apply(contest);
    }

    /** Takes each affordable set of rings, with the spare arrows on the lowest. */
    private static Outcome best(Contest contest, Comparator<Outcome> order) {
        int lowest = LiteralRules.lowestFirst(contest)[0];
        List<Outcome> outcomes = new ArrayList<>();
        for (int set = 0; set < 1 << contest.rings(); set++) {
            long[] shots = new long[contest.rings()];
            long spare = contest.arrows();
            for (int ring = 0; ring < shots.length; ring++) {
                shots[ring] = (set >> ring & 1) * (contest.hits(ring) + 1);
                spare -= shots[ring];
            }
            if (spare >= 0) {
                shots[lowest] += spare;
                outcomes.add(contest.score(shots));
            }
        }
        return Collections.max(outcomes, order);
    }

    private static long[] withoutSpareArrows(Contest contest, Outcome outcome) {
        long[] shots = outcome.shots();
        return Arrays.stream(LiteralRules.lowestFirst(contest))
                .skip(1)
                .mapToLong(ring -> shots[ring])
                .toArray();
    }

    private static void searchUpward(Contest contest, long[] shots, int ring, long arrows, Outcome[] best) {
        if (arrows == 0) {
            Outcome outcome = contest.score(shots);
            if (best[0] == null || outcome.margin() > best[0].margin()) {
                best[0] = outcome;
            }
        } else if (ring >= 0) {
            for (long count = Math.min(arrows, contest.hits(ring) + 1); count >= 0; count--) {
                shots[ring] = count;
                searchUpward(contest, shots, ring - 1, arrows - count, best);
            }
        }
    }
}
