package dev.archery.internal.run;

import dev.archery.Attempt;
import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import java.util.List;
import java.util.Optional;

/** A {@link Run.Result} in the terms of a contest. */
public record ContestResult(
        Outcome best, long bound, String strategyId, Optional<GaveUpException> setback, List<Effort> efforts)
        implements Attempt {
    @Override
    public String toString() {
        return "Attempt[" + best + (isProved() ? ", proved" : ", bound=" + bound) + ", by " + strategyId + "]";
    }
}
