package dev.archery.internal.run;

import dev.archery.internal.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A search on a thread of its own. The thread is a daemon, so one that cannot be stopped does not hold up the JVM. */
final class Worker {
    /** How long a search has to stop once it is interrupted, before it is left behind. */
    static final Duration GRACE = Duration.ofMillis(500);

    private final Thread thread;
    private volatile @Nullable Throwable failure;

    Worker(String name, Runnable search, Runnable onEnd) {
        thread = new Thread(
                () -> {
                    try {
                        search.run();
                    } catch (Throwable e) {
                        failure = e;
                    }
                    onEnd.run();
                },
                name);
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns whether the search has ended before the deadline, and before the caller is interrupted. */
    boolean await(Deadline deadline) {
        try {
            TimeUnit.NANOSECONDS.timedJoin(thread, deadline.nanosLeft());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return !isRunning();
    }

    /** Interrupts searches, and waits a while for them to end. An interrupt of the caller is kept for afterwards. */
    static void stop(List<Worker> workers, Duration grace) {
        workers.forEach(worker -> worker.thread.interrupt());
        Deadline deadline = Deadline.after(grace);
        boolean wasInterrupted = false;
        for (Worker worker : workers) {
            while (!worker.await(deadline) && deadline.nanosLeft() > 0) {
                wasInterrupted |= Thread.interrupted();
            }
        }
        if (wasInterrupted) {
            Thread.currentThread().interrupt();
        }
    }

    boolean isRunning() {
        return thread.isAlive();
    }

    @Nullable
    Throwable failure() {
        return failure;
    }

    /** Throws on this thread what another has thrown, if anything. */
    static void rethrow(@Nullable Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        } else if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
    }
}
