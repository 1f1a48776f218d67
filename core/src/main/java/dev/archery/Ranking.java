package dev.archery;

import dev.archery.internal.Deadline;
import dev.archery.internal.Installed;
import dev.archery.internal.contest.Placement;
import dev.archery.internal.rank.ContestRanking;
import dev.archery.internal.run.ContestRun;
import dev.archery.internal.run.Lineup;
import dev.archery.internal.run.ToolkitSearch;
import java.time.Duration;
import java.util.function.Function;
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
     * {@return the outcomes, as {@link #of(Contest, Strategy)} finds them with the installed strategies}
     *
     * @throws IllegalStateException if no strategy is installed, or one cannot be loaded
     */
    public static Stream<Outcome> of(Contest contest) {
        return of(contest, Installed.auto());
    }

    /**
     * {@return the outcomes, best first} Each is found only when the stream is read that far, so {@linkplain
     * Stream#limit limit} it on all but small boards. Reading throws {@link GaveUpException} if the strategy gives up;
     * the outcomes before that are still the best, in order.
     *
     * @param strategy solves the contest, and then contests that are made of some of its rings
     */
    public static Stream<Outcome> of(Contest contest, Strategy strategy) {
        return StreamSupport.stream(
                new ContestRanking(
                        contest, null, part -> Lineup.requireExact(strategy).solve(part)),
                false);
    }

    /**
     * {@return the outcomes from an attempt's best on, all under one time limit, which begins now} Reading
     * throws {@link GaveUpException} once that has run out; the outcomes before that are still the best, in order.
     *
     * @param strategy solves contests that are made of some of its rings
     * @param limit how long all further outcomes may take together
     * @throws GaveUpException if the attempt is not proved
     */
    public static Stream<Outcome> from(Attempt first, Strategy strategy, Duration limit) {
        if (!first.isProved()) {
            throw first.setback().orElseThrow();
        }
        Deadline deadline = Deadline.after(limit);
        Function<Contest, Outcome> solver =
                part -> ContestRun.solve(part, strategy, deadline, ToolkitSearch.NO_PROGRESS);
        return StreamSupport.stream(
                new ContestRanking(((Placement) first.best()).contest(), first.best(), solver), false);
    }
}
