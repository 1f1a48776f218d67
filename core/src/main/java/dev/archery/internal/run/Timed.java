package dev.archery.internal.run;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** Implements {@link dev.archery.Strategies#withTimeout}. */
public record Timed(Strategy strategy, Duration timeout) implements Strategy {
    /** Checks the timeout. */
    public Timed {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("the timeout must be positive, not " + timeout);
        }
    }

    @Override
    public String id() {
        return strategy.id();
    }

    @Override
    public Outcome solve(Contest contest) {
        return inTime(() -> strategy.solve(contest));
    }

    @Override
    public Outcome search(Contest contest, Progress progress) {
        return inTime(() -> strategy.search(contest, progress));
    }

    private Outcome inTime(Supplier<Outcome> search) {
        try (Alarm alarm = Alarm.set(Deadline.after(timeout))) {
            try {
                return search.get();
            } catch (GaveUpException e) {
                throw alarm.explain(e);
            }
        }
    }

    /** Without a limit of its own, an attempt stays on the caller's thread. */
    @Override
    public Attempt attempt(Contest contest, Duration limit, Progress progress) {
        if (!Deadline.isEndless(limit)) {
            return strategy.attempt(contest, limit.compareTo(timeout) < 0 ? limit : timeout, progress);
        }
        try (Alarm alarm = Alarm.set(Deadline.after(timeout))) {
            Attempt made = strategy.attempt(contest, limit, progress);
            return new Result(
                    made.best(), made.bound(), made.strategyId(), made.setback().map(alarm::explain));
        }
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
