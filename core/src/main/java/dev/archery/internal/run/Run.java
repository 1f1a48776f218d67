package dev.archery.internal.run;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.Strategy;
import dev.archery.internal.contest.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one contest while strategies work on it: the best outcome, who found it, a bound, and the
 * deadline. Threads may share it.
 *
 * <p>An outcome is a fact, since it comes from scoring. A bound, and that an outcome is the best, are only a strategy's
 * claims. So every claim to be the best is checked against the facts. Only the first strategy to report is believed on
 * the bound, as if it ran alone, and only until an outcome refutes it.
 */
final class Run {
    private static final long NO_BOUND = Long.MAX_VALUE;

    private record Claim(String strategyId, Outcome outcome) {}

    final Contest contest;
    final Deadline deadline;
    final Listener listener;

    private final List<Claim> claims = new ArrayList<>(1);
    private @Nullable Outcome best;
    private String finder = "";
    private long bound = NO_BOUND;
    private @Nullable Strategy firstToReport;
    private boolean isBoundRefuted;

    Run(Contest contest, Deadline deadline, Progress listener) {
        this.contest = contest;
        this.deadline = deadline;
        this.listener = new Listener(listener);
    }

    /** Runs a strategy on this thread. If that returns, it has claimed an outcome to be the best. */
    void search(Strategy strategy) {
        search(strategy, () -> {});
    }

    /** Also does something after each of the strategy's reports, on its thread. That may throw to end the search. */
    void search(Strategy strategy, Runnable afterReport) {
        Reports reports = new Reports(strategy, afterReport);
        reports.claim(strategy.search(contest, reports));
    }

    /** Runs a strategy after all before it have ended, so that it is believed on the bound in their place. */
    void takeOver(Strategy strategy) {
        synchronized (this) {
            firstToReport = null;
        }
        search(strategy);
    }

    synchronized boolean isClaimed() {
        return !claims.isEmpty();
    }

    synchronized Outcome best() {
        return Objects.requireNonNull(best);
    }

    synchronized long bound() {
        return bound;
    }

    /** Returns the outcome that was claimed to be the best, unless a better one is known. */
    synchronized Attempt proved() {
        for (Claim claim : claims) {
            if (isBetter(best(), claim.outcome)) {
                throw new IllegalStateException("strategy '" + claim.strategyId + "' is wrong: it gave an outcome with"
                        + " margin " + claim.outcome.margin() + " as the best, but '" + finder + "' found one "
                        + (best().margin() > claim.outcome.margin()
                                ? "with margin " + best().margin()
                                : "that wins the tie"));
            }
        }
        return new Result(best(), best().margin(), finder, Optional.empty());
    }

    /** A strategy that has reported nothing, or little, still gets what can be had without a search. */
    synchronized Attempt cutShort(GaveUpException setback) {
        try {
            FirstFit firstFit = new FirstFit(contest);
            offer(FirstFit.ID, firstFit.outcome());
            bound = Math.min(bound, firstFit.bound());
        } catch (OutOfMemoryError e) {
            if (best == null) {
                throw e;
            }
        }
        return new Result(best(), bound, finder, Optional.of(setback));
    }

    private synchronized void offer(String id, @Nullable Outcome outcome) {
        if (!(outcome instanceof Placement placement && placement.contest().equals(contest))) {
            throw new IllegalStateException("'" + id + "' gave no outcome of this contest");
        }
        if (best == null || isBetter(placement, best)) {
            best = placement;
            finder = id;
        }
        checkTheBound();
    }

    private void checkTheBound() {
        isBoundRefuted |= bound < best().margin();
        bound = isBoundRefuted ? NO_BOUND : bound;
    }

    @SuppressWarnings("ReferenceEquality") // Most reports repeat the last, and comparing is a pass over the board.
    private boolean isBetter(Outcome outcome, Outcome other) {
        return outcome != other && contest.ordering().compare(outcome, other) > 0;
    }

    /** What one search tells the run. */
    private final class Reports implements Progress {
        private final Strategy strategy;
        private final Runnable afterReport;

        /** The last outcome that this search was given and had not found. */
        private @Nullable Outcome borrowed;

        Reports(Strategy strategy, Runnable afterReport) {
            this.strategy = strategy;
            this.afterReport = afterReport;
        }

        @Override
        public Outcome report(Outcome outcome, long margin) {
            synchronized (Run.this) {
                offer(strategy.id(), outcome);
                firstToReport = firstToReport == null ? strategy : firstToReport;
                if (strategy.equals(firstToReport)) {
                    bound = Math.min(bound, margin);
                    checkTheBound();
                }
            }
            listener.tell(Run.this).ifPresent(known -> offer(Listener.ID, known));
            afterReport.run();
            synchronized (Run.this) {
                borrowed = isBetter(best(), outcome) ? best() : borrowed;
                return best();
            }
        }

        void claim(Outcome outcome) {
            synchronized (Run.this) {
                offer(strategy.id(), outcome);
                // Of several that each found the best outcome, the first to prove it is named.
                if (claims.isEmpty() && !isBetter(best(), outcome) && !outcome.equals(borrowed)) {
                    finder = strategy.id();
                }
                claims.add(new Claim(strategy.id(), outcome));
            }
        }
    }
}
