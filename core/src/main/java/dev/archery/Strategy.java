package dev.archery;

import dev.archery.internal.run.ContestRun;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * An algorithm that finds the best outcome of a contest.
 *
 * <p>A caller gets one from {@link Strategies#load()}, and uses {@link #solve} or {@link #attempt}.
 *
 * <p>An author's short way is {@link dev.archery.knapsack.KnapsackStrategy}. Without it, write {@link #id()} and {@link
 * #solve}. All else is optional, and {@code attempt} is best left as it is. A strategy is found through {@link
 * java.util.ServiceLoader}, so it needs a public constructor without parameters. It must be safe to share between threads.
 */
public interface Strategy {
    /** {@return the name by which users choose this strategy: not blank, not {@code auto}, and not another's} */
    String id();

    /**
     * {@return the one outcome that is greatest in the contest's {@linkplain Contest#ordering() ordering}, won or not}
     * A long search should watch its thread's interrupt flag, give up once it is set, and leave it set.
     *
     * @throws GaveUpException if the strategy does not take the board, or cannot finish
     */
    Outcome solve(Contest contest);

    /**
     * {@return what {@link #solve} does, after reporting better outcomes and tighter bounds, or by default none}
     *
     * @param progress takes the reports, each of which may cost a pass over the board
     * @throws GaveUpException if the strategy does not take the board, or cannot finish
     */
    default Outcome search(Contest contest, Progress progress) {
        return solve(contest);
    }

    /**
     * Does the best that can be done in some time. It never gives up for time or memory, nor at an interrupt, whose
     * flag it leaves set: it returns the best that it has, which is at least a greedy placement. Only a heuristic
     * that ends by itself keeps its own answer, even if that is worse.
     *
     * <p>Unless the strategy {@linkplain #stopsOnTime stops on time}, a limit is enforced from outside: the search
     * gets a thread of its own, which is interrupted when the time is up, and left behind half a second later. With a
     * limit of zero or less, as what is left of a deadline may be, there is no search.
     *
     * @throws GaveUpException if the strategy does not take the board, or the heap has no room even for its items
     * @throws IllegalStateException if a strategy gives an outcome as the best although a better one was found
     */
    default Attempt attempt(Contest contest, Duration limit) {
        return attempt(contest, limit, (best, bound) -> {});
    }

    /** {@return what {@link #attempt(Contest, Duration)} does, after telling a listener of each improvement} */
    default Attempt attempt(Contest contest, Duration limit, Attempt.Listener listener) {
        return ContestRun.attempt(contest, this, limit, listener);
    }

    /**
     * {@return whether every long loop polls the time limit, by {@code Incumbent.step} or {@code Guard.checkInterrupt}}
     * A search with a limit then needs no thread of its own, which saves time on small boards. By default it is false.
     */
    default boolean stopsOnTime() {
        return false;
    }

    /**
     * {@return whether its answers are always the best, as by default} A heuristic says false, and returns its best from
     * {@link #search} or {@link #solve}. Callers get that from {@link #attempt}, never as proved. Their {@code solve} gives up.
     */
    default boolean isExact() {
        return true;
    }

    /** {@return a sentence on what this strategy is for, or by default an empty string} */
    default String purpose() {
        return "";
    }

    /** {@return a sentence on where this strategy stops, or by default an empty string} */
    default String limits() {
        return "";
    }

    /** {@return why this strategy does not take a contest, or empty if it does, as by default} It must be quick, since no time limit ends it. */
    default Optional<String> refusal(Contest contest) {
        return Optional.empty();
    }

    /**
     * Bids for a contest. Of the strategies that bid and do not refuse, {@code auto} tries the lowest bidder first.
     * Bidding must be quick, since no time limit ends it.
     *
     * @return roughly how many nanoseconds solving would take, or by default empty, so as never to be picked
     */
    default OptionalLong estimate(Contest contest) {
        return OptionalLong.empty();
    }
}
