package dev.archery.knapsack;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.internal.Meter;

/** The checks by which a search gives up in good order. */
public final class Guard {
    private static final long MEGABYTE = 1 << 20;
    private static final long LONGEST_ARRAY = 1 << 30;

    private Guard() {}

    /**
     * Gives up if the search's time is up, or its thread is interrupted, whose flag it leaves set. {@link
     * Incumbent#step} does this too.
     *
     * @throws GaveUpException if the search is to stop
     */
    public static void checkInterrupt() {
        Meter.poll();
    }

    /**
     * Makes sure that the heap has room for arrays that are about to be made, as in {@code new long[reserve(n, 8)]}.
     *
     * @param bytesEach the size of one element of each of them, added up
     * @throws GaveUpException if the running searches would fill more than two thirds of the heap that the rest of the
     *     program leaves free, or the search is to stop. Outside a {@link KnapsackStrategy}, the limit is two thirds
     *     of the whole heap, whoever holds it
     */
    public static int reserve(long length, int bytesEach) {
        if (length > LONGEST_ARRAY) {
            throw outOfMemory();
        }
        long bytes = length * bytesEach;
        if (bytes >= MEGABYTE) {
            checkInterrupt();
            if (!HeapShare.hasRoomFor(bytes) && !fitsAfterCollecting(bytes)) {
                throw outOfMemory();
            }
        }
        return (int) length;
    }

    /** What counts as used may be garbage, so it is collected once before a search is ended for it. */
    private static boolean fitsAfterCollecting(long bytes) {
        System.gc();
        return HeapShare.hasRoomFor(bytes);
    }

    static GaveUpException outOfMemory() {
        long heap = Runtime.getRuntime().maxMemory() / MEGABYTE;
        return new GaveUpException(Reason.MEMORY, "the search needs more memory than the heap of " + heap + " MB has");
    }
}
