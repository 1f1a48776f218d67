package dev.archery.judge;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Holds one call to its limits on time, memory and output. */
final class Watch {
    /** Looking up a process's memory is slow, and most calls are over long before this. */
    private static final long NANOS_BETWEEN_MEMORY_CHECKS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Child child;
    private final Duration time;
    private final Limits limits;
    private final long start = System.nanoTime();
    private long lastMemoryCheck = start;

    Watch(Child child, Duration time, Limits limits) {
        this.child = child;
        this.time = time;
        this.limits = limits;
    }

    /** Returns the limit that the call has passed, or null after a moment's wait. */
    @Nullable
    Reply waitALittle() throws InterruptedException {
        long now = System.nanoTime();
        if (now - start > time.toNanos()) {
            return new Reply.TimedOut("was still running after " + time.toSeconds() + " s");
        }
        if (child.output().size() + child.errors().size() > limits.outputBytes()) {
            return new Reply.TimedOut("printed over " + (limits.outputBytes() >> 20) + " MB and was still running");
        }
        if (now - lastMemoryCheck > NANOS_BETWEEN_MEMORY_CHECKS) {
            lastMemoryCheck = now;
            if (child.residentBytes() > limits.memoryBytes()) {
                return new Reply.Crashed("used over " + (limits.memoryBytes() >> 20) + " MB of memory");
            }
        }
        child.waitFor(Duration.ofMillis(3));
        return null;
    }

    /** Returns the limit that the process has passed, or null if it ended by itself. */
    @Nullable
    Reply waitForTheEnd() throws InterruptedException {
        Reply failure = null;
        while (failure == null && child.isAlive()) {
            failure = waitALittle();
        }
        return failure;
    }
}
