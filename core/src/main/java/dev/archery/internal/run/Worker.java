package dev.archery.internal.run;

import dev.archery.Outcome;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A search on a thread of its own. The thread is a daemon, so one that cannot be stopped does not hold up the JVM. */
final class Worker {
    private final Thread thread;
    private volatile boolean succeeded;
    private volatile @Nullable Outcome outcome;
    private volatile @Nullable Throwable failure;

    private Worker(String name, Supplier<Outcome> search, Runnable onEnd) {
        thread = new Thread(
                () -> {
                    try {
                        outcome = search.get();
                        succeeded = true;
                    } catch (Throwable e) {
                        failure = e;
                    }
                    onEnd.run();
                },
                name);
        thread.setDaemon(true);
    }

    static Worker start(String name, Supplier<Outcome> search, Runnable onEnd) {
        Worker worker = new Worker(name, search, onEnd);
        worker.thread.start();
        return worker;
    }

    boolean awaitEnd(long nanos) throws InterruptedException {
        TimeUnit.NANOSECONDS.timedJoin(thread, nanos);
        return !thread.isAlive();
    }

    /** Interrupts the search and waits for it. An interrupt of the caller does not cut that short, and is kept. */
    void stop(long nanos) {
        thread.interrupt();
        boolean interrupted = false;
        for (long start = System.nanoTime(); thread.isAlive() && System.nanoTime() - start < nanos; ) {
            try {
                awaitEnd(nanos - (System.nanoTime() - start));
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    boolean hasSucceeded() {
        return succeeded;
    }

    @Nullable
    Throwable failure() {
        return failure;
    }

    /** Returns or throws what the search did. It must have ended. */
    @SuppressWarnings("NullAway") // A plug-in's null is passed on, to be named where it is checked.
    Outcome result() {
        Throwable thrown = failure;
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
        return outcome;
    }
}
