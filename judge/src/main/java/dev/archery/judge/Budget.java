package dev.archery.judge;

import dev.archery.judge.verdict.Findings;
import dev.archery.judge.verdict.Reply;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Decides whether a check is to start more inputs. */
final class Budget {
    /** Someone whose solution is known to be wrong should not wait out the budget for a second fault. */
    private static final long NANOS_AFTER_A_FAULT = TimeUnit.SECONDS.toNanos(2);

    /** A solution that keeps ending its process would take hours to get through every input. */
    private static final int MOST_CRASHES = 20;

    private final long start = System.nanoTime();
    private final boolean isLimited;
    private volatile long nanosAllowed;
    private int crashes;
    private long firstFault = Long.MAX_VALUE;

    /** Starts the clock. Without a limit, all inputs are to be tried. */
    Budget(@Nullable Duration limit) {
        isLimited = limit != null;
        nanosAllowed = limit == null ? Long.MAX_VALUE : TimeUnit.NANOSECONDS.convert(limit);
    }

    long nanosSpent() {
        return System.nanoTime() - start;
    }

    boolean allowsMore() {
        return nanosSpent() < nanosAllowed && !Thread.currentThread().isInterrupted();
    }

    /** Takes each reply, once it is among the findings. */
    synchronized void charge(Reply reply, Findings findings) {
        boolean isKnownToBeWrong = findings.isWrong();
        crashes += reply instanceof Reply.Crashed ? 1 : 0;
        if (isKnownToBeWrong && (reply instanceof Reply.TimedOut || crashes >= MOST_CRASHES)) {
            nanosAllowed = 0;
        } else if (isKnownToBeWrong && isLimited) {
            firstFault = Math.min(firstFault, nanosSpent());
            if (findings.hasEnoughForHints()) {
                nanosAllowed = Math.min(nanosAllowed, firstFault + NANOS_AFTER_A_FAULT);
            }
        }
    }
}
