package dev.archery.internal;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;

/** The checks by which a search gives up in good order. */
public final class Guard {
    /** A loop of cheap steps looks for an interrupt whenever its count has none of these bits. */
    public static final int CHECK_EVERY = (1 << 14) - 1;

    private static final long MEGABYTE = 1 << 20;
    private static final long LONGEST_ARRAY = 1 << 30;

    private Guard() {}

    /** Gives up if the thread is interrupted, and leaves its flag set. */
    public static void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new GaveUpException(Reason.INTERRUPTED, "the search was interrupted");
        }
    }

    /** Gives up unless the heap has room for arrays of this length, and returns the length. */
    public static int reserve(long length, int bytesEach) {
        long bytes = length * bytesEach;
        if (bytes >= MEGABYTE) {
            checkInterrupt();
            if (length > LONGEST_ARRAY || !(fits(bytes) || fitsAfterCollecting(bytes))) {
                throw outOfMemory();
            }
        }
        return (int) length;
    }

    /** Keeps a third of the heap free: collectors cannot use all of it for large arrays, and others need some too. */
    private static boolean fits(long bytes) {
        Runtime runtime = Runtime.getRuntime();
        long used = runtime.totalMemory() - runtime.freeMemory();
        return used + bytes <= runtime.maxMemory() / 3 * 2;
    }

    /** What counts as used may be garbage, so it is collected once before a search is ended for it. */
    private static boolean fitsAfterCollecting(long bytes) {
        System.gc();
        return fits(bytes);
    }

    static GaveUpException outOfMemory() {
        long heap = Runtime.getRuntime().maxMemory() / MEGABYTE;
        return new GaveUpException(Reason.MEMORY, "the search needs more memory than the heap of " + heap + " MB has");
    }
}
