package dev.archery;

import dev.archery.internal.run.Result;
import java.util.List;
import java.util.Optional;

/** The best that a strategy could do in the time that it had. It is immutable. */
public sealed interface Attempt permits Result {
    /** Hears from a long search how far it has come. */
    @FunctionalInterface
    interface Listener {
        /**
         * Takes a report. Calls may come from any thread, but never two at once. Each holds up the search that makes
         * it, so it must not block: no time limit ends it. To end the search, throw {@link GaveUpException}.
         *
         * @param bound a margin that no placement exceeds
         */
        void report(Outcome best, long bound);
    }

    Outcome best();

    /** {@return whether {@link #best()} is known to be the one best outcome, tie-break included} */
    default boolean isProved() {
        return setback().isEmpty();
    }

    /** {@return a margin that no placement exceeds} */
    long bound();

    /**
     * {@return the id of whoever found the outcome} For {@code auto} that is one of the strategies that it ran. It is
     * {@code first-fit} for the greedy placement that an attempt falls back on.
     */
    String strategyId();

    /** {@return why the strategy stopped short, or empty if the outcome is proved} */
    Optional<GaveUpException> setback();

    /** {@return what each strategy did, in the order in which they began} For {@code auto} there may be several. */
    List<Effort> efforts();

    /**
     * {@return the work that the searches counted through {@code Incumbent.step}} It does not depend on the machine's
     * speed, unless time ran out or strategies raced.
     */
    default long steps() {
        return efforts().stream().mapToLong(Effort::steps).sum();
    }
}
