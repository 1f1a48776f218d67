package dev.archery.internal.run;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Implements {@link Strategy#attempt}. */
public final class Attempts {
    /** How long a strategy has to stop and report, once it is interrupted. */
    private static final long GRACE_MILLIS = 500;

    private Attempts() {}

    /** With a limit the strategy gets a thread of its own, which can be left behind if it ignores its interrupt. */
    public static Attempt run(Strategy strategy, Contest contest, Duration limit, Progress listener) {
        long nanos = Deadline.nanos(limit);
        Ledger ledger = new Ledger(contest, strategy.id(), listener);
        try {
            return ledger.proved(
                    nanos == Long.MAX_VALUE
                            ? search(strategy, contest, ledger)
                            : await(() -> search(strategy, contest, ledger), nanos));
        } catch (GaveUpException e) {
            if (e.reason() == Reason.REFUSED) {
                throw e;
            }

            return ledger.cutShort(e);
        }
    }

    private static Outcome search(Strategy strategy, Contest contest, Ledger ledger) {
        // auto asks its candidates itself, and would ask each of them twice.
        Optional<String> refusal = strategy.id().equals(Auto.ID) ? Optional.empty() : strategy.refusal(contest);
        if (refusal.isPresent()) {
            throw new GaveUpException(Reason.REFUSED, refusal.get());
        }
        try {
            return strategy.search(contest, ledger);
        } catch (OutOfMemoryError e) {
            throw new GaveUpException(Reason.MEMORY, "the search needs more memory than the heap has");
        }
    }

    private static Outcome await(Supplier<Outcome> search, long nanos) {
        Worker worker = Worker.start("archery-attempt", search, () -> {});
        boolean interrupted = false;
        try {
            if (worker.awaitEnd(nanos)) {
                return worker.result();
            }
        } catch (InterruptedException e) {
            interrupted = true;
        }
        worker.stop(TimeUnit.MILLISECONDS.toNanos(GRACE_MILLIS));
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        if (worker.hasSucceeded()) {
            return worker.result();
        }
        throw interrupted
                ? new GaveUpException(Reason.INTERRUPTED, "the search was interrupted")
                : Deadline.ranOut(nanos);
    }
}
