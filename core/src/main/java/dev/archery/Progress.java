package dev.archery;

/**
 * Hears from a long search how far it has come. Calls may come from any thread, but never two at once. Each holds up
 * the search that makes it, and a listener that is slow gets fewer of them.
 */
@FunctionalInterface
public interface Progress {
    /**
     * Takes a search's report.
     *
     * @param best the best outcome that the search has so far
     * @param bound a margin that no placement exceeds
     * @return the best outcome known of the same contest, which the search may use: {@code best}, or a better one
     * @throws GaveUpException to end the search
     */
    Outcome report(Outcome best, long bound);
}
