package dev.archery.internal.run;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.Strategy;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Limits the time of a call by interrupting it. The call stays on its own thread, so nothing is left running. */
public final class Deadline {

    private final long nanos;

    /** Allows each call the given time. */
    public Deadline(Duration timeout) {
        this.nanos = nanos(timeout);
    }

    static long nanos(Duration timeout) {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("the timeout must be positive, not " + timeout);
        }
        return TimeUnit.NANOSECONDS.convert(timeout);
    }

    static GaveUpException ranOut(long nanos) {
        String seconds = BigDecimal.valueOf(nanos, 9).stripTrailingZeros().toPlainString();
        return new GaveUpException(Reason.TIMEOUT, "the time limit of " + seconds + " s ran out");
    }

    /** Apart, so that a program without a deadline does not pay for starting it. */
    private static final class Clock {
        static final ScheduledThreadPoolExecutor SHARED = newClock();
    }

    private static ScheduledThreadPoolExecutor newClock() {
        ScheduledThreadPoolExecutor clock = new ScheduledThreadPoolExecutor(1, task -> {
            Thread thread = new Thread(task, "archery-deadline");
            thread.setDaemon(true);
            return thread;
        });
        clock.setRemoveOnCancelPolicy(true);
        clock.setKeepAliveTime(50, TimeUnit.MILLISECONDS);
        clock.allowCoreThreadTimeOut(true);
        return clock;
    }

    /** Runs a search, and turns its being interrupted by this deadline into a time-out. */
    private <T> T run(Supplier<T> search) {
        Alarm alarm = new Alarm();
        Future<?> scheduled = Clock.SHARED.schedule(alarm::ring, nanos, TimeUnit.NANOSECONDS);
        try {
            return search.get();
        } catch (GaveUpException e) {
            if (e.reason() == Reason.INTERRUPTED && alarm.rang()) {
                throw ranOut(nanos);
            }
            throw e;
        } finally {
            scheduled.cancel(false);
            alarm.switchOff();
        }
    }

    /** Returns the strategy with this deadline on each call. */
    public Strategy wrap(Strategy strategy) {
        return new Timed(strategy, this);
    }

    /** Synchronized, so that an interrupt can never arrive after the call has returned. */
    private static final class Alarm {
        private final Thread caller = Thread.currentThread();
        private boolean on = true;
        private boolean rang;

        synchronized void ring() {
            // An interrupt that is there already is someone else's, and must not be cleared as ours.
            if (on && !caller.isInterrupted()) {
                rang = true;
                caller.interrupt();
            }
        }

        synchronized boolean rang() {
            return rang;
        }

        synchronized void switchOff() {
            on = false;
            if (rang) {
                Thread.interrupted();
            }
        }
    }

    private record Timed(Strategy strategy, Deadline deadline) implements Strategy {
        @Override
        public String id() {
            return strategy.id();
        }

        @Override
        public Outcome solve(Contest contest) {
            return deadline.run(() -> strategy.solve(contest));
        }

        @Override
        public Outcome search(Contest contest, Progress progress) {
            return deadline.run(() -> strategy.search(contest, progress));
        }

        @Override
        public String purpose() {
            return strategy.purpose();
        }

        @Override
        public String limits() {
            return strategy.limits();
        }

        @Override
        public Optional<String> refusal(Contest contest) {
            return strategy.refusal(contest);
        }

        @Override
        public OptionalLong estimate(Contest contest) {
            return strategy.estimate(contest);
        }
    }
}
