package dev.archery.internal.run;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.internal.Meter;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The strategies that one call runs, and its deadline.
 *
 * @param chosen the strategy that the caller named, without the wrappers of its timeouts
 * @param bids those that take the problem, in the order in which they start; never empty
 */
public record Lineup(Strategy chosen, List<Bid> bids, Deadline deadline) {
    record Bid(Strategy strategy, long nanos) {}

    /** Gives up if the problem, seen as a contest, is refused. */
    public static Lineup of(Strategy strategy, Contest contest, Deadline deadline) {
        deadline = deadlineOf(strategy, deadline);
        while (strategy instanceof Timed timed) {
            strategy = timed.strategy();
        }
        List<Bid> bids = strategy instanceof Auto auto ? auto.order(contest) : List.of(new Bid(strategy, 0));
        if (bids.isEmpty() || !(strategy instanceof Auto)) {
            requireTaken(strategy, contest);
        }
        return new Lineup(strategy, bids, deadline);
    }

    /** Returns the earliest of a deadline, the strategy's timeouts from now, and the deadline of any enclosing search. */
    public static Deadline deadlineOf(Strategy strategy, Deadline deadline) {
        return strategy instanceof Timed timed
                ? deadlineOf(timed.strategy(), deadline.orEarlier(Deadline.after(timed.timeout())))
                : deadline.orEarlier(Meter.currentDeadline());
    }

    /** Returns whether the caller has left the choice of the strategy to Archery. */
    public static boolean isAuto(Strategy strategy) {
        return strategy instanceof Timed timed ? isAuto(timed.strategy()) : strategy instanceof Auto;
    }

    static void requireTaken(Strategy strategy, Contest contest) {
        Optional<String> refusal = strategy.refusal(contest);
        if (refusal.isPresent()) {
            throw new GaveUpException(Reason.REFUSED, refusal.get());
        }
    }

    /** Returns the strategy, or gives up if it is a heuristic. */
    public static Strategy requireExact(Strategy strategy) {
        if (!strategy.isExact()) {
            throw inexact(strategy);
        }
        return strategy;
    }

    static GaveUpException inexact(Strategy strategy) {
        return new GaveUpException(Reason.INEXACT, "'" + strategy.id() + "' is a heuristic, and proves no answer");
    }

    Strategy leader() {
        return bids.get(0).strategy();
    }

    /** Returns whether the caller's thread can run the search, and still be sure to get control back in time. */
    boolean runsOnTheCaller() {
        boolean allStop = true;
        for (Bid bid : bids) {
            allStop &= bid.strategy().stopsOnTime();
        }
        return allStop || deadline.isNever();
    }

    Lineup without(Predicate<Strategy> unwanted) {
        return new Lineup(
                chosen,
                bids.stream().filter(bid -> !unwanted.test(bid.strategy())).toList(),
                deadline);
    }
}
