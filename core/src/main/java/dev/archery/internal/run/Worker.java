package dev.archery.internal.run;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A search on a thread of its own. The thread is a daemon, so one that cannot be stopped does not hold up the JVM. */
final class Worker {
    /** How long a search has to stop once it is interrupted, before it is left behind. */
    static final Duration GRACE = Duration.ofMillis(500);

    /** The same, where nothing more is needed from the search and the caller's time is up. */
    static final Duration SHORT_GRACE = Duration.ofMillis(50);

    private final Thread thread;
    private volatile boolean succeeded;
    private volatile @Nullable Throwable failure;

    private Worker(String name, Runnable search, Runnable onEnd) {
        thread = new Thread(
                () -> {
                    try {
                        search.run();
                        succeeded = true;
                    } catch (Throwable e) {
                        failure = e;
                    }
                    onEnd.run();
                },
                name);
        thread.setDaemon(true);
    }

    static Worker start(String name, Runnable search, Runnable onEnd) {
        Worker worker = new Worker(name, search, onEnd);
        worker.thread.start();
        return worker;
    }

    void interrupt() {
        thread.interrupt();
    }

    /** Waits until the search ends, the deadline comes, or the caller is interrupted, whose flag then stays set. */
    void await(Deadline deadline) {
        try {
            TimeUnit.NANOSECONDS.timedJoin(thread, deadline.nanosLeft());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Does the same, but an interrupt does not cut it short. */
    void awaitUninterruptibly(Deadline deadline) {
        boolean interrupted = false;
        while (thread.isAlive() && deadline.nanosLeft() > 0) {
            interrupted |= Thread.interrupted();
            await(deadline);
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    boolean hasSucceeded() {
        return succeeded;
    }

    boolean hasFailed() {
        return failure != null;
    }

    /** Throws what the search threw, if anything. */
    void rethrow() {
        Throwable thrown = failure;
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
    }
}
