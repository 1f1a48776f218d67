package dev.archery.internal.run;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.internal.contest.Placement;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The best outcome and the tightest bound that anyone has reported on one contest, and who found the outcome. */
public final class Ledger implements Progress {
    /** What a ledger says at the end. */
    public static final class Entry implements Attempt {
        private final Outcome best;
        private final long bound;
        private final String strategyId;
        private final @Nullable GaveUpException setback;

        private Entry(Outcome best, long bound, String strategyId, @Nullable GaveUpException setback) {
            this.best = best;
            this.bound = bound;
            this.strategyId = strategyId;
            this.setback = setback;
        }

        @Override
        public Outcome best() {
            return best;
        }

        @Override
        public boolean isProved() {
            return setback == null;
        }

        @Override
        public long bound() {
            return bound;
        }

        @Override
        public String strategyId() {
            return strategyId;
        }

        @Override
        public Optional<GaveUpException> setback() {
            return Optional.ofNullable(setback);
        }

        @Override
        public String toString() {
            return "Attempt[" + best + (isProved() ? ", proved" : ", bound=" + bound) + ", by " + strategyId + "]";
        }
    }

    private final Contest contest;
    private final Progress listener;
    private String runner;
    private String finder;
    private @Nullable Outcome best;
    private long bound = Long.MAX_VALUE;
    private boolean closed;

    Ledger(Contest contest, String runner, Progress listener) {
        this.contest = contest;
        this.listener = listener;
        this.runner = runner;
        finder = runner;
    }

    /** Says who is at work, where {@code auto} has handed the contest on. */
    synchronized void handTo(String strategyId) {
        runner = strategyId;
        finder = best == null ? strategyId : finder;
    }

    @Override
    public synchronized Outcome report(Outcome outcome, long margin) {
        return report(runner, outcome, margin);
    }

    @SuppressWarnings("ReferenceEquality") // Most reports repeat the last, and comparing is a pass over the board.
    synchronized Outcome report(String strategyId, Outcome outcome, long margin) {
        requireOwn(strategyId, outcome);
        if (best == null || (outcome != best && contest.ordering().compare(outcome, best) > 0)) {
            best = outcome;
            finder = strategyId;
        }
        bound = Math.max(best.margin(), Math.min(bound, margin));
        return closed ? best : listener.report(best, bound);
    }

    synchronized Attempt proved(@Nullable Outcome outcome) {
        Outcome own = requireOwn(runner, outcome);
        return new Entry(own, own.margin(), runner, null);
    }

    /** A strategy that has reported nothing, or little, still gets what can be had without a search. */
    synchronized Attempt cutShort(GaveUpException setback) {
        closed = true;
        // auto can be stopped before it has handed the contest to anyone.
        handTo(runner.equals(Auto.ID) ? FirstFit.ID : runner);
        FirstFit.report(contest, this);
        return new Entry(Objects.requireNonNull(best), bound, finder, setback);
    }

    private Outcome requireOwn(String strategyId, @Nullable Outcome outcome) {
        if (outcome instanceof Placement placement && placement.contest().equals(contest)) {
            return placement;
        }
        throw new IllegalStateException("strategy '" + strategyId + "' gave no outcome of this contest");
    }
}
