package dev.archery.internal;

import dev.archery.Effort;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one strategy's search may spend, and what it has spent. Only its own thread writes to it. */
public final class Meter {
    /** {@code Guard} is static, and a strategy may call another, so the thread tells which search is asking. */
    private static final ThreadLocal<@Nullable Meter> CURRENT = new ThreadLocal<>();

    private final String strategyId;
    private final boolean isExact;
    private final Deadline deadline;
    private volatile long steps;
    private volatile boolean isFinished;
    private String proof = "";

    public Meter(String strategyId, boolean isExact, Deadline deadline) {
        this.isExact = isExact;
        this.strategyId = strategyId;
        this.deadline = deadline;
    }

    /** Returns that of the search on this thread. Any search that it starts must end by then too. */
    public static Deadline deadline() {
        Meter meter = CURRENT.get();
        return meter == null ? Deadline.NEVER : meter.deadline;
    }

    /** Gives up if the thread is interrupted, or the time of its search is up. */
    public static void poll() {
        if (Thread.currentThread().isInterrupted()) {
            throw Deadline.interrupted();
        } else if (deadline().nanosLeft() <= 0) {
            throw deadline().ranOut();
        }
    }

    /** Adds to the work of the search on this thread, and names its proof unless that is null. */
    public static void count(long steps, @Nullable String proof) {
        Meter meter = CURRENT.get();
        if (meter != null) {
            long before = meter.steps;
            meter.steps = before + steps;
            meter.proof = proof == null ? meter.proof : proof;
        }
    }

    /** Runs the search on this thread. */
    public <T> T during(Supplier<T> search) {
        Meter outer = CURRENT.get();
        CURRENT.set(this);
        try {
            T result = search.get();
            isFinished = true;
            return result;
        } finally {
            CURRENT.set(outer);
        }
    }

    public Effort effort() {
        boolean hasEnded = isFinished;
        return new Effort(strategyId, steps, hasEnded, hasEnded && isExact ? proof : "");
    }
}
