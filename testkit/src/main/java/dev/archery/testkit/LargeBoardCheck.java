package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.List;

/** Tests a strategy on a board against the reference or, where that is too slow, by what must hold anyway. */
final class LargeBoardCheck {
    /** Up to this many entries, the reference's table is quick. */
    private static final long MOST_ENTRIES = 4_000_000;

    /** With so few rings, it needs only a column for each set of them. */
    private static final int MAX_RINGS_OF_ANY_COST = 16;

    private final Strategy strategy;
    private final List<EntryPoint> entryPoints;
    private final Duration limit;

    /** The limit is for each call. */
    LargeBoardCheck(Strategy strategy, Duration limit) {
        this.strategy = strategy;
        entryPoints = EntryPoint.of(strategy);
        this.limit = limit;
    }

    static boolean hasReference(Contest contest) {
        return contest.rings() <= MAX_RINGS_OF_ANY_COST || contest.arrows() < MOST_ENTRIES / contest.rings();
    }

    StrategyTrial trial(Contest contest) {
        StrategyTrial trial = StrategyTrial.of(
                strategy,
                entryPoints,
                contest,
                () -> hasReference(contest) ? Reference.plain().solve(contest) : null,
                limit);
        Outcome answer = trial.last().outcome();
        if (trial.fault() != null || answer == null || hasReference(contest)) {
            return trial;
        }
        Contested contested = new Contested(contest, answer);
        Contest part = contested.board();
        Outcome improved =
                hasReference(part) ? contested.answerWith(Reference.plain().solve(part)) : answer;
        if (!strategy.isExact()) {
            return new StrategyTrial(trial.last(), trial.last().faultBeside(improved));
        } else if (contest.ordering().compare(improved, answer) > 0) {
            String why = "which is its own answer with the closest rings solved again";
            return new StrategyTrial(
                    trial.last(), Disagreement.worseThan(strategy.id(), contest, improved, why, answer));
        }
        try {
            for (Relation relation : Relation.values()) {
                Disagreement found = relation.check(strategy.id(), contest, answer, this::solveRelated);
                if (found != null) {
                    return new StrategyTrial(trial.last(), found);
                }
            }
            return trial;
        } catch (NoOutcome e) {
            return e.trial;
        }
    }

    private Outcome solveRelated(Contest contest) {
        Call call = new Call(strategy, entryPoints.get(0), contest, null).make(limit);
        Disagreement fault = call.fault(null, false);
        Outcome outcome = call.outcome();
        if (fault != null || outcome == null) {
            throw new NoOutcome(new StrategyTrial(call, fault));
        }
        return outcome;
    }

    /** Ends a trial early. */
    private static final class NoOutcome extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final transient StrategyTrial trial;

        NoOutcome(StrategyTrial trial) {
            this.trial = trial;
        }
    }
}
