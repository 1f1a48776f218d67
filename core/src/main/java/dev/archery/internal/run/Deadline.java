package dev.archery.internal.run;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * A time limit that has begun to run. An {@link Alarm} enforces it.
 *
 * @param start when it began, by {@link System#nanoTime}
 * @param nanos the time allowed, from 0 up
 */
record Deadline(long start, long nanos) {
    static final Deadline NEVER = new Deadline(0, Long.MAX_VALUE);

    static Deadline after(Duration limit) {
        return isEndless(limit)
                ? NEVER
                : new Deadline(System.nanoTime(), Math.max(0, TimeUnit.NANOSECONDS.convert(limit)));
    }

    /** Returns whether a limit is too long to count in nanoseconds, which is nearly 300 years. */
    static boolean isEndless(Duration limit) {
        return TimeUnit.NANOSECONDS.convert(limit) == Long.MAX_VALUE;
    }

    boolean isNever() {
        return nanos == Long.MAX_VALUE;
    }

    /** Returns 0 or less once the time is up. */
    long nanosLeft() {
        return isNever() ? nanos : nanos - (System.nanoTime() - start);
    }

    GaveUpException ranOut() {
        String seconds = BigDecimal.valueOf(nanos, 9).stripTrailingZeros().toPlainString();
        return new GaveUpException(Reason.TIMEOUT, "the time limit of " + seconds + " s ran out");
    }
}
