package dev.archery;

/**
 * Where a strategy's {@link Strategy#search search} reports how far it has come, and learns what its rivals have found.
 * Archery implements it. A caller who wants to follow a search gives an {@link Attempt.Listener}.
 */
@FunctionalInterface
public interface Progress {
    /**
     * Takes a search's report.
     *
     * @param bound a margin that no placement exceeds
     * @return the best outcome known of the same contest, which the search may use: {@code best}, or a better one
     * @throws GaveUpException if the time is up or the result is no longer wanted, on whichever thread it is called
     */
    Outcome report(Outcome best, long bound);
}
