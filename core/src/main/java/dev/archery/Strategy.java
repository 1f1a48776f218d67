package dev.archery;

import dev.archery.internal.Deadline;
import dev.archery.internal.run.ContestProblem;
import dev.archery.internal.run.Run;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * An algorithm that finds the best outcome of a contest.
 *
 * <h2>What a caller uses</h2>
 *
 * <p>Get a strategy from {@link Strategies#load()}. Call {@link #solve} for the best outcome, or {@link #attempt} for
 * the best that can be had in some time.
 *
 * <h2>What an author writes</h2>
 *
 * <p>The short way is {@link dev.archery.knapsack.KnapsackStrategy}, which needs {@link #id()} and one method that
 * chooses items. Without it, write {@link #id()} and {@link #solve}. All else is optional:
 *
 * <ul>
 *   <li>{@link #search}, to report the best so far;
 *   <li>{@link #refusal}, to turn boards down;
 *   <li>{@link #estimate}, to be picked by {@code auto};
 *   <li>{@link #stopsOnTime()}, to save a thread;
 *   <li>{@link #purpose()} and {@link #limits()}, to be described.
 * </ul>
 *
 * <p>Leave {@code attempt} as it is: it is built on {@code search}. A strategy is found through {@link
 * java.util.ServiceLoader}, so it needs a public constructor without parameters. It must be safe to share between
 * threads.
 */
public interface Strategy {
    /** {@return the name by which users choose this strategy: not blank, not {@code auto}, and not another's} */
    String id();

    /**
     * Finds the one outcome that is greatest in the contest's {@linkplain Contest#ordering() ordering}.
     *
     * <p>A long search should watch its thread's interrupt flag, give up once it is set, and leave it set.
     *
     * @param contest the contest to solve
     * @return the best outcome, also where it does not win
     * @throws GaveUpException if the strategy does not take the board, or cannot finish
     */
    Outcome solve(Contest contest);

    /**
     * Does what {@link #solve} does, and reports better outcomes and tighter bounds as it goes. By default it reports
     * nothing.
     *
     * @param contest the contest to solve
     * @param progress takes the reports, each of which may cost a pass over the board
     * @return the best outcome, also where it does not win
     * @throws GaveUpException if the strategy does not take the board, or cannot finish
     */
    default Outcome search(Contest contest, Progress progress) {
        return solve(contest);
    }

    /**
     * Does the best that can be done in some time. It never gives up for time or memory, nor at an interrupt, whose
     * flag it leaves set: it returns the best that it has, which is at least a greedy placement.
     *
     * <p>Unless the strategy {@linkplain #stopsOnTime stops on time}, a limit is enforced from outside: the search
     * gets a thread of its own, which is interrupted when the time is up, and left behind half a second later. With a
     * limit of zero or less, as what is left of a deadline may be, there is no search.
     *
     * @param contest the contest to solve
     * @param limit how long the search may take
     * @return the best outcome that was found, and what is known of it
     * @throws GaveUpException if the strategy does not take the board
     * @throws IllegalStateException if a strategy gives an outcome as the best although a better one was found
     */
    default Attempt attempt(Contest contest, Duration limit) {
        return attempt(contest, limit, (best, bound) -> {});
    }

    /**
     * Does what {@link #attempt(Contest, Duration)} does, and tells a listener how far it has come.
     *
     * @param contest the contest to solve
     * @param limit how long the search may take
     * @param listener takes the reports
     * @return the best outcome that was found, and what is known of it
     */
    default Attempt attempt(Contest contest, Duration limit, Attempt.Listener listener) {
        return new Run<>(new ContestProblem(contest), this, Deadline.after(limit), listener::report).attempt();
    }

    /**
     * Promises that every long loop calls {@code Incumbent.step} or {@code Guard.checkInterrupt}, which poll the time
     * limit. A search with a limit then needs no thread of its own, which saves time on small boards.
     *
     * @return whether it does; by default false
     */
    default boolean stopsOnTime() {
        return false;
    }

    /** {@return a sentence on what this strategy is for, or by default an empty string} */
    default String purpose() {
        return "";
    }

    /** {@return a sentence on where this strategy stops, or by default an empty string} */
    default String limits() {
        return "";
    }

    /**
     * Says whether this strategy takes a contest. By default it takes all.
     *
     * @param contest the contest on offer
     * @return the reason why it does not take the contest, or empty if it does
     */
    default Optional<String> refusal(Contest contest) {
        return Optional.empty();
    }

    /**
     * Bids for a contest. Of the strategies that bid and do not refuse, {@code auto} tries the lowest bidder first.
     * Bidding should take far less time than solving.
     *
     * @param contest the contest on offer
     * @return roughly how many nanoseconds solving would take, or by default empty, so as never to be picked
     */
    default OptionalLong estimate(Contest contest) {
        return OptionalLong.empty();
    }
}
