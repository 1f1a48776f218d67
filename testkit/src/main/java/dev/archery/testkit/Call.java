package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One call of a strategy, on a thread of its own that is interrupted after a while. */
final class Call {
    /** Far longer than a search that looks at its flag takes to see it, even on a loaded machine. */
    private static final Duration TO_STOP = Duration.ofSeconds(10);

    static final String STUCK = "the strategy was still running " + TO_STOP.toSeconds() + " s after an interrupt."
            + " A search must call Incumbent.step or Guard.checkInterrupt as it goes";

    private volatile @Nullable Outcome outcome;
    private volatile @Nullable Throwable failure;
    private boolean ended;
    private boolean interrupted;
    private boolean flagKept;

    private Call() {}

    static Call of(Strategy strategy, Contest contest, Duration limit) {
        Call call = new Call();
        Thread thread = new Thread(() -> call.run(strategy, contest), "archery-test");
        thread.setDaemon(true);
        thread.start();
        try {
            thread.join(limit.toMillis());
            call.interruptIfRunning(thread);
            thread.join(TO_STOP.toMillis());
        } catch (InterruptedException e) {
            thread.interrupt();
            Thread.currentThread().interrupt();
            LiteralRules.checkInterrupt();
        }
        return call;
    }

    private void run(Strategy strategy, Contest contest) {
        try {
            strategy.refusal(contest).ifPresent(reason -> {
                throw new GaveUpException(Reason.REFUSED, reason);
            });
            outcome = strategy.solve(contest);
        } catch (Throwable e) {
            failure = e;
        }
        synchronized (this) {
            ended = true;
            flagKept = Thread.interrupted();
        }
    }

    private synchronized void interruptIfRunning(Thread thread) {
        if (!ended) {
            interrupted = true;
            thread.interrupt();
        }
    }

    synchronized boolean isStuck() {
        return !ended;
    }

    synchronized boolean wasInterrupted() {
        return interrupted;
    }

    synchronized boolean lostItsInterrupt() {
        return interrupted && !flagKept;
    }

    /** Returns whether it ran out of time or memory, which on a large board is no fault. */
    boolean isUnfinished() {
        return !isRefused()
                && (failure instanceof GaveUpException
                        || failure instanceof OutOfMemoryError
                        || (wasInterrupted() && outcome == null));
    }

    boolean isRefused() {
        return failure instanceof GaveUpException gaveUp && gaveUp.reason() == Reason.REFUSED;
    }

    @Nullable
    Outcome outcome() {
        return outcome;
    }

    @Nullable
    Throwable failure() {
        return failure;
    }
}
