package dev.archery.internal;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * A time limit that has begun to run. Nothing fires when it is up: the search polls it.
 *
 * @param start when it began, by {@link System#nanoTime}
 * @param nanos the time allowed, from 0 up
 */
public record Deadline(long start, long nanos) {
    /** No time limit. */
    public static final Deadline NEVER = new Deadline(0, Long.MAX_VALUE);

    /** Begins a limit now. */
    public static Deadline after(Duration limit) {
        long nanos = Math.max(0, TimeUnit.NANOSECONDS.convert(limit));
        return nanos == NEVER.nanos ? NEVER : new Deadline(System.nanoTime(), nanos);
    }

    public Deadline orEarlier(Deadline other) {
        return other.nanosLeft() < nanosLeft() ? other : this;
    }

    public boolean isNever() {
        return nanos == NEVER.nanos;
    }

    /** Returns 0 or less once the time is up. */
    public long nanosLeft() {
        return isNever() ? nanos : nanos - (System.nanoTime() - start);
    }

    /** Returns whether the time is up or this thread is interrupted. */
    public boolean shouldStop() {
        return Thread.currentThread().isInterrupted() || nanosLeft() <= 0;
    }

    /** Gives up if it {@link #shouldStop}. */
    public void poll() {
        if (shouldStop()) {
            throw whyStopped();
        }
    }

    public GaveUpException whyStopped() {
        String seconds = BigDecimal.valueOf(nanos, 9).stripTrailingZeros().toPlainString();
        return Thread.currentThread().isInterrupted()
                ? interrupted()
                : new GaveUpException(Reason.TIMEOUT, "the time limit of " + seconds + " s ran out");
    }

    public static GaveUpException interrupted() {
        return new GaveUpException(Reason.INTERRUPTED, "the search was interrupted");
    }
}
