package dev.archery;

import dev.archery.internal.run.Result;
import java.util.Optional;

/** The best that a strategy could do in the time that it had. It is immutable. */
public sealed interface Attempt permits Result {
    /** {@return the best outcome that was found} */
    Outcome best();

    /** {@return whether {@link #best()} is known to be the one best outcome, tie-break included} */
    boolean isProved();

    /** {@return a margin that no placement exceeds} */
    long bound();

    /**
     * Says who found the outcome. For {@code auto} that is one of the strategies that it ran. It is {@code first-fit}
     * for the greedy placement that an attempt falls back on, and {@code listener} for an outcome that the caller's
     * {@link Progress} supplied.
     *
     * @return an id
     */
    String strategyId();

    /** {@return why the strategy stopped short, or empty if the outcome is proved} */
    Optional<GaveUpException> setback();
}
