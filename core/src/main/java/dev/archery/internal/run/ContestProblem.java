package dev.archery.internal.run;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.internal.Exchange;
import java.util.List;
import java.util.Optional;

/** A contest, whose solutions are outcomes and whose score is the margin. */
public record ContestProblem(Contest contest) implements Problem<Outcome, Attempt> {
    /** Runs a strategy to its end, or gives up. */
    public static Outcome solve(Contest contest, Strategy strategy, Deadline deadline, Progress progress) {
        return new Run<>(new ContestProblem(contest), strategy, deadline, progress::report)
                .solve()
                .best();
    }

    @Override
    public Outcome search(Strategy strategy, Exchange<Outcome> exchange) {
        return checked(
                strategy, strategy.search(contest, (best, bound) -> exchange.report(checked(strategy, best), bound)));
    }

    @Override
    public Outcome solutionOf(Outcome outcome) {
        return outcome;
    }

    @Override
    public long scoreAt(long margin) {
        return margin;
    }

    @Override
    public long score(Outcome outcome) {
        return outcome.margin();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Most reports repeat the last, and comparing is a pass over the board.
    public boolean isBetter(Outcome outcome, Outcome other) {
        return outcome != other && contest.ordering().compare(outcome, other) > 0;
    }

    @Override
    public Attempt result(
            Outcome best, long bound, String finder, Optional<GaveUpException> setback, List<Effort> efforts) {
        return new Result(best, bound, finder, setback, efforts);
    }
}
