package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Implements {@link Differential#onLargeBoards}. */
final class LargeBoards {
    private static final Duration LIMIT = Duration.ofMillis(300);

    /** Up to this many entries, the reference's table is quick. */
    private static final long MOST_ENTRIES = 2_000_000;

    /** A shrunk board with more rings than this is no help to read, and is shown by its recipe instead. */
    private static final int MOST_RINGS_SHOWN = 200;

    /** Shrinking ends after this many calls that ran out of time. */
    private static final int MOST_SLOW_TRIALS = 10;

    private final Strategy strategy;
    private final Family family;
    private final long seed;
    private int slowCalls;
    private boolean refused;
    private boolean stuck;

    LargeBoards(Strategy strategy, Family family, long seed) {
        this.strategy = strategy;
        this.family = family;
        this.seed = seed;
    }

    Report run() {
        long compared = 0;
        long refusals = 0;
        List<String> unfinished = new ArrayList<>();
        // The easiest family is always tried at every size: it is where a search gets deep enough to overflow a stack.
        boolean easiest = family == Family.UNCORRELATED;
        for (int rings : easiest ? List.of(150, 1_000, 10_000, 100_000) : List.of(150, 1_000, 10_000)) {
            int range = rings < 1_000 ? 100 : 1_000;
            slowCalls = unfinished.isEmpty() || easiest ? 0 : 1;
            Disagreement found = slowCalls == 0 ? trial(family.board(rings, range, seed)) : null;
            if (found != null) {
                return new Report(compared + 1, refusals, shrink(found, rings, range), unfinished);
            } else if (slowCalls > 0) {
                unfinished.add(family.label() + ":" + rings);
            } else if (refused) {
                refusals++;
            } else {
                compared++;
            }
        }
        return new Report(compared, refusals, null, unfinished);
    }

    private Disagreement shrink(Disagreement found, int rings, int range) {
        Disagreement smallest = found;
        for (int fewer = rings / 2; fewer > 0 && !stuck && rings - fewer > 1; fewer /= 2) {
            Disagreement smaller = trial(family.board(rings - fewer, range, seed));
            if (smaller != null) {
                smallest = smaller;
                rings -= fewer;
            }
        }
        Disagreement shrunk =
                Shrinker.shrink(smallest, contest -> stuck || slowCalls > MOST_SLOW_TRIALS ? null : trial(contest));
        return shrunk.contest().rings() <= MOST_RINGS_SHOWN
                ? shrunk
                : smallest.shownAs("Family." + family + ".board(" + rings + ", " + range + ", " + seed + "L)", seed);
    }

    private @Nullable Disagreement trial(Contest contest) {
        refused = false;
        try {
            Outcome actual = solve(contest);
            if (contest.arrows() < MOST_ENTRIES / contest.rings()) {
                Outcome best = Reference.plain().solve(contest);
                return best.equals(actual)
                        ? null
                        : new Disagreement(strategy.id(), contest, best, Disagreement.describe(actual));
            }
            for (Relation relation : Relation.values()) {
                Disagreement found = relation.check(strategy.id(), contest, actual, this::solve);
                if (found != null) {
                    return found;
                }
            }
            return null;
        } catch (NoOutcome e) {
            return e.fault;
        }
    }

    private Outcome solve(Contest contest) {
        Call call = Call.of(strategy, contest, LIMIT);
        Outcome outcome = call.outcome();
        stuck = call.isStuck();
        if (!stuck && (call.isRefused() || call.isUnfinished())) {
            refused = call.isRefused();
            slowCalls += refused ? 0 : 1;
            throw new NoOutcome(null);
        }
        if (outcome != null && Differential.belongsTo(contest, outcome)) {
            return outcome;
        }
        String what = stuck
                ? Call.STUCK
                : call.failure() != null ? "threw " + call.failure() : "returned no outcome of this contest";
        long[] anywhere = new long[contest.rings()];
        anywhere[0] = contest.arrows();
        throw new NoOutcome(
                Disagreement.withoutReference(strategy.id(), contest, contest.score(anywhere), "an outcome", what));
    }

    /** Ends a trial early. */
    private static final class NoOutcome extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final transient @Nullable Disagreement fault;

        NoOutcome(@Nullable Disagreement fault) {
            this.fault = fault;
        }
    }
}
