package dev.archery;

import dev.archery.internal.run.ContestResult;

/** The best that a strategy could do in the time that it had. It is immutable. */
public sealed interface Attempt extends SearchResult permits ContestResult {
    /** Hears from a long search whenever its best outcome or its bound has improved. */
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

    /**
     * {@return the id of whoever found the outcome} For {@code auto} that is one of the strategies that it ran. It is
     * {@code first-fit} for the greedy placement that an attempt falls back on.
     */
    String strategyId();
}
