package dev.archery.internal;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A time limit that has begun to run. Nothing fires when it is up: the search polls it.
 *
 * @param start when it began, by {@link System#nanoTime}
 * @param nanos the time allowed, from 0 up
 */
public record Deadline(long start, long nanos) {
    /** That of a search without a time limit. */
    public static final Deadline NEVER = new Deadline(0, Long.MAX_VALUE);

    /** {@code Guard} is static, so its thread tells which search is asking. */
    private static final ThreadLocal<@Nullable Deadline> OF_THE_SEARCH = new ThreadLocal<>();

    /** Begins a limit now. */
    public static Deadline after(Duration limit) {
        long nanos = Math.max(0, TimeUnit.NANOSECONDS.convert(limit));
        return nanos == NEVER.nanos ? NEVER : new Deadline(System.nanoTime(), nanos);
    }

    /** Gives up if the thread is interrupted, or the time of its search is up. */
    public static void poll() {
        if (Thread.currentThread().isInterrupted()) {
            throw interrupted();
        }
        if (current().nanosLeft() <= 0) {
            throw current().ranOut();
        }
    }

    /** Returns that of the search on this thread. Any search that it starts must end by then too. */
    public static Deadline current() {
        return Objects.requireNonNullElse(OF_THE_SEARCH.get(), NEVER);
    }

    /** Runs a search on this thread, which polls this deadline. */
    public <T> T during(Supplier<T> search) {
        Deadline outer = OF_THE_SEARCH.get();
        OF_THE_SEARCH.set(this);
        try {
            return search.get();
        } finally {
            OF_THE_SEARCH.set(outer);
        }
    }

    /** Returns whichever comes first. */
    public Deadline orEarlier(Deadline other) {
        return other.nanosLeft() < nanosLeft() ? other : this;
    }

    /** Returns whether there is no limit. */
    public boolean isNever() {
        return nanos == NEVER.nanos;
    }

    /** Returns 0 or less once the time is up. */
    public long nanosLeft() {
        return isNever() ? nanos : nanos - (System.nanoTime() - start);
    }

    /** Returns what a search throws when the time is up. */
    public GaveUpException ranOut() {
        String seconds = BigDecimal.valueOf(nanos, 9).stripTrailingZeros().toPlainString();
        return new GaveUpException(Reason.TIMEOUT, "the time limit of " + seconds + " s ran out");
    }

    /** Returns what a search throws at an interrupt. */
    public static GaveUpException interrupted() {
        return new GaveUpException(Reason.INTERRUPTED, "the search was interrupted");
    }
}
