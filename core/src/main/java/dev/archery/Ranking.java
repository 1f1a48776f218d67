package dev.archery;

import dev.archery.internal.Installed;
import dev.archery.internal.rank.Lawler;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * The outcomes of a contest, best first.
 *
 * <p>A ranking has one placement for each affordable set of the rings that are worth something, the lowest ring aside.
 * Each ring of the set gets the fewest arrows that take it, and the lowest ring gets the rest. The order is {@link
 * Contest#ordering()}.
 */
public final class Ranking {
    private Ranking() {}

    /**
     * Ranks the outcomes with the installed strategies.
     *
     * @param contest the contest
     * @return the outcomes, best first
     * @throws IllegalStateException if no strategy is installed, or one cannot be loaded
     * @see #of(Contest, Strategy)
     */
    public static Stream<Outcome> of(Contest contest) {
        return of(contest, Installed.auto());
    }

    /**
     * Ranks the outcomes with one strategy. Each is found only when the stream is read that far, so {@linkplain
     * Stream#limit limit} it on all but small boards. Reading throws {@link GaveUpException} if the strategy gives up;
     * the outcomes before that are still the best, in order.
     *
     * @param contest the contest
     * @param strategy solves the contest, and then contests that are made of some of its rings
     * @return the outcomes, best first
     */
    public static Stream<Outcome> of(Contest contest, Strategy strategy) {
        return StreamSupport.stream(new Lawler(contest, strategy), false);
    }
}
