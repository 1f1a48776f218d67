package dev.archery;

import java.util.Optional;
import java.util.OptionalLong;

/**
 * An algorithm that finds the best outcome of a contest.
 *
 * <p>{@link Strategies#load()} finds implementations through {@link java.util.ServiceLoader}, so they need a public
 * constructor without parameters. They must be safe to share between threads. Only {@link #id()} and {@link #solve} are
 * required; a strategy that also gives an {@link #estimate} competes to be picked by {@code auto}.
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
