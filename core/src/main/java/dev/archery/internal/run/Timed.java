package dev.archery.internal.run;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.OptionalLong;

/** Implements {@link dev.archery.Strategies#withTimeout}. A {@link Lineup} takes the timeout as its deadline. */
public record Timed(Strategy strategy, Duration timeout) implements Strategy {
    public Timed {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("the timeout must be positive, not " + timeout);
        }
    }

    /** A heuristic's own {@code solve} may return a guess. That of this wrapper gives up instead. */
    public static Strategy unlessExact(Strategy strategy) {
        return strategy.isExact() ? strategy : new Timed(strategy, ChronoUnit.FOREVER.getDuration());
    }

    @Override
    public String id() {
        return strategy.id();
    }

    @Override
    public Outcome solve(Contest contest) {
        return search(contest, ToolkitSearch.NO_PROGRESS);
    }

    @Override
    public Outcome search(Contest contest, Progress progress) {
        return ContestRun.solve(contest, this, Deadline.NEVER, progress);
    }

    @Override
    public boolean isExact() {
        return strategy.isExact();
    }

    @Override
    public String purpose() {
        return strategy.purpose();
    }

    @Override
    public String limits() {
        return strategy.limits();
    }

    @Override
    public Optional<String> refusal(Contest contest) {
        return strategy.refusal(contest);
    }

    @Override
    public OptionalLong estimate(Contest contest) {
        return strategy.estimate(contest);
    }
}
