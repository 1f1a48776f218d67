package dev.archery.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The time that one strategy's search has, and the steps and memory that it has used. */
public final class Meter {
    /** {@code Guard} is static, and a strategy may call another, so the thread tells which search is asking. */
    private static final ThreadLocal<@Nullable Meter> CURRENT = new ThreadLocal<>();

    private final Deadline deadline;
    private final MemoryAccount memory = new MemoryAccount();
    private volatile long steps;
    private String proof = "";

    public Meter(Deadline deadline) {
        this.deadline = deadline;
    }

    /** Returns the meter of the search on this thread, if there is one. */
    public static @Nullable Meter current() {
        return CURRENT.get();
    }

    /** Any search that another starts must end by the deadline of that one. */
    public static Deadline currentDeadline() {
        Meter meter = CURRENT.get();
        return meter == null ? Deadline.NEVER : meter.deadline;
    }

    /** Adds to the work of the search on this thread, if there is one. */
    public static void addToCurrent(long steps, String proof) {
        Meter meter = CURRENT.get();
        if (meter != null) {
            meter.add(steps, proof);
        }
    }

    /** Runs a search on this thread, and releases its memory at the end. */
    public <T> T during(Supplier<T> search) {
        try {
            return with(this, search);
        } catch (OutOfMemoryError e) {
            // The host may hold more than its half of the heap.
            throw MemoryAccount.exhausted();
        } finally {
            memory.releaseAll();
        }
    }

    /** Runs code that is no part of the search on this thread, such as a listener. */
    public static <T> T outside(Supplier<T> code) {
        return with(null, code);
    }

    private static <T> T with(@Nullable Meter meter, Supplier<T> code) {
        Meter outer = CURRENT.get();
        CURRENT.set(meter);
        try {
            return code.get();
        } finally {
            CURRENT.set(outer);
        }
    }

    /** An empty proof keeps the one that was named before. */
    public void add(long moreSteps, String newProof) {
        long before = steps;
        steps = before + moreSteps;
        proof = newProof.isEmpty() ? proof : newProof;
    }

    public Deadline deadline() {
        return deadline;
    }

    public MemoryAccount memory() {
        return memory;
    }

    public long steps() {
        return steps;
    }

    public String proof() {
        return proof;
    }
}
