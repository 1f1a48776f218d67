package dev.archery.testkit;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a strategy's code on a thread of its own, so that a test ends even if that code does not. It relies on nothing that
 * the strategy promises. The thread is a daemon, so one that cannot be stopped does not hold up the JVM.
 */
final class Watchdog {
    /** Far longer than a small board takes, or a search takes to see its interrupt, even on a loaded machine. */
    static final Duration PATIENCE = Duration.ofSeconds(10);

    static final String STUCK = "the strategy was still running " + PATIENCE.toSeconds() + " s after an interrupt."
            + " A search must call Incumbent.step or Guard.checkInterrupt as it goes";

    private final Thread thread;
    private volatile long lastReset = System.nanoTime();
    private volatile @Nullable Throwable failure;

    private Watchdog(Consumer<Watchdog> work) {
        thread = new Thread(
                () -> {
                    try {
                        work.accept(this);
                    } catch (Throwable e) {
                        failure = e;
                    }
                },
                "archery-test");
        thread.setDaemon(true);
    }

    static Watchdog start(Consumer<Watchdog> work) {
        Watchdog watchdog = new Watchdog(work);
        watchdog.thread.start();
        return watchdog;
    }

    /** Work that makes many calls does this before each, so that the limit holds for one call. */
    void reset() {
        lastReset = System.nanoTime();
    }

    void interrupt() {
        reset();
        thread.interrupt();
    }

    /**
     * Returns whether the work has ended within a limit, counted from its start, its last reset or its interrupt. What
     * the work threw is thrown here.
     */
    boolean await(Duration limit) {
        long nanos = TimeUnit.NANOSECONDS.convert(limit);
        try {
            for (long left; thread.isAlive() && (left = nanos - (System.nanoTime() - lastReset)) > 0; ) {
                TimeUnit.NANOSECONDS.timedJoin(thread, left);
            }
        } catch (InterruptedException e) {
            thread.interrupt();
            Thread.currentThread().interrupt();
            LiteralRules.checkInterrupt();
        }
        if (thread.isAlive()) {
            return false;
        }
        Throwable thrown = failure;
        if (thrown instanceof Error error) {
            throw error;
        } else if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
        return true;
    }

    /** Returns whether the work has ended in time, or else soon after an interrupt. */
    boolean awaitWithGrace(Duration limit) {
        return awaitOrAbandon(limit) || await(PATIENCE);
    }

    /** Returns whether the work has ended in time. If not, it is interrupted and left behind. */
    boolean awaitOrAbandon(Duration limit) {
        boolean hasEnded = await(limit);
        interrupt();
        return hasEnded;
    }
}
