package dev.archery.internal.run;

import dev.archery.Contest;
import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.internal.Exchange;
import dev.archery.internal.contest.Placement;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Run} solves.
 *
 * @param <T> a solution, which has a score
 * @param <R> what the caller gets in the end
 */
public interface Problem<T, R> {
    /** Returns the problem as strategies see it when they bid or refuse. */
    Contest contest();

    /** Has a strategy find the best solution, on this thread. */
    T search(Strategy strategy, Exchange<T> exchange);

    /** Returns the solution that an outcome of the {@link #contest} stands for. */
    T solutionOf(Outcome outcome);

    /** Turns a bound on the margin in the {@link #contest} into one on the score. */
    long scoreAt(long margin);

    long score(T solution);

    boolean isBetter(T solution, T other);

    R result(T best, long bound, String finder, Optional<GaveUpException> setback, List<Effort> efforts);

    /** Returns what a strategy gave, once it is known to be an outcome of the {@link #contest}. */
    default Outcome checked(Strategy strategy, @Nullable Outcome outcome) {
        if (!(outcome instanceof Placement placement && placement.contest().equals(contest()))) {
            throw new IllegalStateException("'" + strategy.id() + "' gave no outcome of this contest");
        }
        return placement;
    }
}
