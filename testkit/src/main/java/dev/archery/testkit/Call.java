package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One call of a strategy, and all that came of it. */
final class Call {
    /** A slow strategy gets fewer of them, so that it is not taken for stuck. */
    private static final Duration FOR_THE_KNOWN_BOARDS = Duration.ofSeconds(1);

    private final Strategy strategy;
    private final EntryPoint entryPoint;
    private final Contest contest;
    private final Reports reports;
    private final boolean hasRival;

    private volatile @Nullable Outcome outcome;
    private volatile @Nullable Throwable failure;
    private volatile boolean ended;
    private volatile boolean interrupted;
    private volatile boolean flagKept;
    private volatile @Nullable Disagreement laterFault;

    /** Each report is answered with the rival's outcome, if there is one, as in a race. */
    Call(Strategy strategy, EntryPoint entryPoint, Contest contest, @Nullable Outcome rival) {
        this.strategy = strategy;
        this.entryPoint = entryPoint;
        this.contest = contest;
        reports = new Reports(contest, rival);
        hasRival = rival != null;
    }

    /** Makes the call on this thread. */
    Call make() {
        try {
            strategy.refusal(contest).ifPresent(reason -> {
                throw new GaveUpException(Reason.REFUSED, reason);
            });
            outcome = entryPoint.call(strategy, contest, reports);
        } catch (Throwable e) {
            failure = e;
        }
        synchronized (this) {
            flagKept = Thread.currentThread().isInterrupted();
            ended = true;
        }
        return this;
    }

    /** Makes the call on this thread. If it was stopped, the strategy then has to show that it is still right. */
    private void makeAndGoOn() {
        make();
        if (flagKept || interrupted || isUnfinished() || entryPoint == EntryPoint.SHORT_ATTEMPT) {
            Thread.interrupted();
            checkTheKnownBoards();
        }
    }

    private void checkTheKnownBoards() {
        String when = "after a search was stopped, on the same thread";
        List<EntryPoint> entryPoints = EntryPoint.of(strategy);
        long end = System.nanoTime() + FOR_THE_KNOWN_BOARDS.toNanos();
        for (int i = 0; i < KnownBoard.ALL.size() * entryPoints.size() && System.nanoTime() - end < 0; i++) {
            KnownBoard board = KnownBoard.ALL.get(i / entryPoints.size());
            EntryPoint method = entryPoints.get(i % entryPoints.size());
            // This is what stands if the call never returns, as with a lock that was not released.
            laterFault = Disagreement.of(strategy.id(), method, board.contest(), board.best(), "no answer")
                    .only(when);
            Disagreement fault = board.fault(strategy, method);
            laterFault = fault == null ? null : fault.only(when);
            if (fault != null) {
                return;
            }
        }
    }

    /** Makes the call on a thread of its own, which is interrupted after a while. */
    Call make(Duration limit) {
        return make(limit, Watchdog.PATIENCE);
    }

    Call make(Duration limit, Duration toStop) {
        return watch(Watchdog.start(watchdog -> makeAndGoOn()), limit, toStop);
    }

    /** Makes the call on a thread that is interrupted already. */
    Call makeInterrupted() {
        Watchdog watchdog = Watchdog.start(unused -> {
            Thread.currentThread().interrupt();
            makeAndGoOn();
        });
        return watch(watchdog, Watchdog.PATIENCE, Duration.ZERO);
    }

    private Call watch(Watchdog watchdog, Duration limit, Duration toStop) {
        if (!watchdog.await(limit)) {
            interruptIfRunning(watchdog);
            watchdog.await(toStop);
        }
        return this;
    }

    private synchronized void interruptIfRunning(Watchdog watchdog) {
        if (!ended) {
            interrupted = true;
            watchdog.interrupt();
        }
    }

    boolean isStuck() {
        return !ended;
    }

    /** Returns whether its fault shows only after a stop, so that no smaller board need have it. */
    boolean hasSpoiledTheStrategy() {
        return laterFault != null;
    }

    boolean wasInterrupted() {
        return interrupted;
    }

    boolean keptTheInterruptFlag() {
        return flagKept;
    }

    boolean hasReported() {
        return reports.best() != null;
    }

    /** Returns whether it ran out of time or memory, which on a large board is no fault. */
    boolean isUnfinished() {
        return ended
                && !isRefused()
                && (failure instanceof GaveUpException
                        || failure instanceof OutOfMemoryError
                        || (interrupted && outcome == null));
    }

    boolean isRefused() {
        return gaveUpFor() == Reason.REFUSED;
    }

    @Nullable
    Reason gaveUpFor() {
        return failure instanceof GaveUpException gaveUp ? gaveUp.reason() : null;
    }

    @Nullable
    Outcome outcome() {
        return outcome;
    }

    /**
     * Holds the call's result and bounds against the best outcome.
     *
     * @param reference that outcome, or null to use the best that the call itself has reported or returned
     * @param mustFinish whether running out of time or memory is a fault
     */
    @Nullable
    Disagreement fault(@Nullable Outcome reference, boolean mustFinish) {
        Outcome result = outcome;
        String flaw = flaw(mustFinish);
        Outcome best = reference != null ? reference : better(reports.best(), flaw == null ? result : null);
        Disagreement fault = flaw != null
                ? Disagreement.of(strategy.id(), entryPoint, contest, best, flaw)
                : result != null && best != null && strategy.isExact() && !result.equals(best)
                        ? Disagreement.between(strategy.id(), entryPoint, contest, best, result)
                        : null;
        if (fault != null) {
            return !hasRival
                            && strategy.isExact()
                            && entryPoint == EntryPoint.of(strategy).get(0)
                    ? fault
                    : fault.onlyFromJava();
        }
        if (best != null && reports.leastBound() < best.margin()) {
            String claim = "reported the bound " + reports.leastBound() + ", which that margin exceeds";
            return Disagreement.of(strategy.id(), entryPoint, contest, best, claim)
                    .onlyFromJava();
        }
        return laterFault;
    }

    /** Does the same with an outcome that is good, but perhaps not the best. */
    @Nullable
    Disagreement faultBeside(@Nullable Outcome known) {
        Disagreement fault = fault(null, false);
        return fault != null ? fault : fault(better(better(known, reports.best()), outcome), false);
    }

    private @Nullable Outcome better(@Nullable Outcome first, @Nullable Outcome second) {
        return first == null || (second != null && contest.ordering().compare(second, first) > 0) ? second : first;
    }

    private @Nullable String flaw(boolean mustFinish) {
        Throwable thrown = failure;
        if (isStuck() || reports.flaw() != null) {
            return isStuck() ? Watchdog.STUCK : "reported " + reports.flaw();
        }
        if (isRefused() || (isUnfinished() && !mustFinish)) {
            return null;
        }
        if (thrown != null) {
            return thrown instanceof GaveUpException ? "gave up: " + thrown.getMessage() : "threw " + thrown;
        }
        String flaw = Reports.flawOf(contest, outcome);
        return flaw == null ? null : "returned " + flaw;
    }
}
