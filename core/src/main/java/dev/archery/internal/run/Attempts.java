package dev.archery.internal.run;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Progress;
import dev.archery.Strategy;
import java.time.Duration;

/** Implements {@link Strategy#attempt}. */
public final class Attempts {
    private Attempts() {}

    /** Makes an attempt with one strategy. */
    public static Attempt make(Strategy strategy, Contest contest, Duration limit, Progress listener) {
        Run run = new Run(contest, Deadline.after(limit), listener);
        return make(strategy, run, () -> {
            requireTaken(strategy, contest);
            run.search(strategy);
        });
    }

    /** The search must either throw, or leave a claim in the run. */
    static Attempt make(Strategy strategy, Run run, Runnable search) {
        GaveUpException setback;
        try {
            if (run.deadline.nanos() == 0) {
                requireTaken(strategy, run.contest);
                throw run.deadline.ranOut();
            } else if (run.deadline.isNever()) {
                search.run();
            } else {
                searchOnAnotherThread(run, search);
            }
            return run.proved();
        } catch (GaveUpException e) {
            setback = e;
        } catch (OutOfMemoryError e) {
            setback = new GaveUpException(Reason.MEMORY, "the search needs more memory than the heap has");
        } finally {
            run.listener.close();
        }
        if (setback.reason() == Reason.REFUSED) {
            throw setback;
        }
        return run.cutShort(setback);
    }

    private static void requireTaken(Strategy strategy, Contest contest) {
        strategy.refusal(contest).ifPresent(reason -> {
            throw new GaveUpException(Reason.REFUSED, reason);
        });
    }

    /** Such a thread can be left behind if it ignores its interrupt. */
    private static void searchOnAnotherThread(Run run, Runnable search) {
        Worker worker = Worker.start(
                "archery-attempt",
                () -> {
                    Alarm alarm = Alarm.set(run.deadline);
                    try (alarm) {
                        search.run();
                    }
                },
                () -> {});
        worker.await(run.deadline);
        boolean interrupted = Thread.currentThread().isInterrupted();
        if (interrupted) {
            worker.interrupt();
        } else if (run.deadline.nanosLeft() > 0) {
            worker.rethrow();
            return;
        }
        Deadline grace = Deadline.after(Worker.GRACE);
        worker.awaitUninterruptibly(Deadline.after(Worker.SHORT_GRACE));
        // A search that is held up by the listener has already reported what it has.
        if (!run.listener.isBusy()) {
            worker.awaitUninterruptibly(grace);
        }
        if (!worker.hasSucceeded()) {
            throw interrupted
                    ? new GaveUpException(Reason.INTERRUPTED, "the search was interrupted")
                    : run.deadline.ranOut();
        }
    }
}
