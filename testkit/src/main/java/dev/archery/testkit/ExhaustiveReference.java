package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.util.Optional;

/** Tries every placement of the arrows. */
final class ExhaustiveReference implements Strategy {
    private static final long MOST_PLACEMENTS = 5_000_000;
    private static final int MOST_RINGS = 64;

    @Override
    public String id() {
        return "exhaustive-reference";
    }

    @Override
    public Optional<String> refusal(Contest contest) {
        long placements = 1;
        for (int ring = 1; ring < contest.rings() && placements <= MOST_PLACEMENTS; ring++) {
            placements = placements * (Math.min(contest.arrows(), MOST_PLACEMENTS) + ring) / ring;
        }
        return placements <= MOST_PLACEMENTS && contest.rings() <= MOST_RINGS
                ? Optional.empty()
                : Optional.of("the exhaustive reference takes up to 64 rings and five million placements");
    }

    @Override
    public Outcome solve(Contest contest) {
        LiteralRules.checkInterrupt();
        refusal(contest).ifPresent(reason -> {
            throw new GaveUpException(GaveUpException.Reason.REFUSED, reason);
        });
        Search search = new Search(contest);
        search.place(0, contest.arrows(), 0);
        return contest.score(search.best);
    }

    private static final class Search {
        private final Contest contest;
        private final int[] lowestFirst;
        private final long[] shots;
        private long[] best;
        private long bestMargin = Long.MIN_VALUE;

        Search(Contest contest) {
            this.contest = contest;
            lowestFirst = LiteralRules.lowestFirst(contest);
            shots = new long[contest.rings()];
            best = shots.clone();
        }

        void place(int ring, long arrows, long margin) {
            if (ring == shots.length) {
                if (margin > bestMargin || (margin == bestMargin && hasMoreOnLowerRings())) {
                    best = shots.clone();
                    bestMargin = margin;
                }
                return;
            }
            boolean last = ring == shots.length - 1;
            for (long count = last ? arrows : 0; count <= arrows; count++) {
                shots[ring] = count;
                place(ring + 1, arrows - count, margin + LiteralRules.margin(contest, ring, count));
            }
        }

        private boolean hasMoreOnLowerRings() {
            for (int ring : lowestFirst) {
                if (shots[ring] != best[ring]) {
                    return shots[ring] > best[ring];
                }
            }
            return false;
        }
    }
}
