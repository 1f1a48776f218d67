package dev.archery.internal;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import java.util.concurrent.atomic.AtomicLong;

/**
 * What one search holds, counted against a budget that all searches share. Counting needs neither the heap's use, which
 * includes garbage, nor a collection. It belongs to one thread.
 */
public final class MemoryAccount {
    private static final long HEAP = Runtime.getRuntime().maxMemory();

    /** The other half is for the host, and for the collector, which cannot use all of a heap for large arrays. */
    static final long BUDGET = HEAP / 2;

    /** Each search has this much outside the budget, so that hard searches cannot starve an easy one. */
    static final long ALLOWANCE = HEAP / 512;

    private static final AtomicLong CHARGED_TO_ALL = new AtomicLong();

    private long held;

    /** Nothing says when a temporary array is dropped, so the largest stays counted. */
    private long largestTemporary;

    private long charged;

    public long held() {
        return held;
    }

    public void reserveTemporary(long bytes) {
        if (bytes > largestTemporary) {
            charge(held + bytes);
            largestTemporary = bytes;
        }
    }

    /** Negative bytes are released. */
    public void hold(long bytes) {
        charge(Math.max(0, held + bytes) + largestTemporary);
        held = Math.max(0, held + bytes);
    }

    public void releaseAll() {
        held = 0;
        largestTemporary = 0;
        charge(0);
    }

    private void charge(long total) {
        long more = Math.max(0, total - ALLOWANCE) - charged;
        while (more != 0) {
            long all = CHARGED_TO_ALL.get();
            if (all + more > BUDGET) {
                throw exhausted();
            } else if (CHARGED_TO_ALL.compareAndSet(all, all + more)) {
                charged += more;
                return;
            }
        }
    }

    public static GaveUpException exhausted() {
        return new GaveUpException(
                Reason.MEMORY, "the search needs more memory than its share of the heap of " + (HEAP >> 20) + " MB");
    }
}
