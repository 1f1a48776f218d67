package dev.archery.knapsack;

import dev.archery.GaveUpException;
import dev.archery.internal.MemoryAccount;
import dev.archery.internal.Meter;

/**
 * The checks by which a search gives up in good order. They apply to the search on the calling thread. All searches in a
 * JVM share a budget of half the heap, and one that would exceed it gives up with the reason {@code MEMORY}.
 */
public final class Guard {
    private static final long MAX_LENGTH = 1 << 30;

    /** Clearing this many bytes takes long enough to poll the time limit first. */
    private static final long LARGE_BYTES = 1 << 20;

    /** Counting fewer bytes would cost a small board more than it tells. */
    private static final long MIN_COUNTED_BYTES = 1 << 12;

    private Guard() {}

    /**
     * Gives up if the search's time is up, or its thread is interrupted, whose flag it leaves set. A thread that a search
     * starts calls {@link Incumbent#checkInterrupt} instead.
     */
    public static void checkInterrupt() {
        Meter.currentDeadline().poll();
    }

    /**
     * Asks for the memory of arrays that are about to be made, as in {@code new long[reserve(n, 8)]}, and returns the
     * length. Only a search's largest request counts, so use {@link #hold} for arrays that pile up.
     *
     * @param bytesEach the size of one element of each of the arrays, added up
     * @throws GaveUpException if the budget has no room for them, or the search is to stop
     */
    public static int reserve(long length, int bytesEach) {
        return ask(length, bytesEach, false);
    }

    /** Does the same for arrays that count until they are {@linkplain #release released} or the search ends. */
    public static int hold(long length, int bytesEach) {
        return ask(length, bytesEach, true);
    }

    /** Gives back the memory of held arrays that are no longer used. */
    public static void release(long bytes) {
        Meter meter = bytes == 0 ? null : Meter.current();
        if (meter != null) {
            meter.memory().hold(-bytes);
        }
    }

    /** {@return the bytes that the search holds} */
    public static long held() {
        Meter meter = Meter.current();
        return meter == null ? 0 : meter.memory().held();
    }

    private static int ask(long length, int bytesEach, boolean isHeld) {
        if (length > MAX_LENGTH) {
            throw MemoryAccount.exhausted();
        }
        long bytes = length * bytesEach;
        if (isHeld || bytes >= MIN_COUNTED_BYTES) {
            Meter meter = Meter.current();
            if (meter == null) {
                // Outside a search, nothing would release the memory, so it only has to fit now.
                MemoryAccount once = new MemoryAccount();
                once.hold(bytes);
                once.releaseAll();
                return (int) length;
            } else if (bytes >= LARGE_BYTES) {
                meter.deadline().poll();
            }
            if (isHeld) {
                meter.memory().hold(bytes);
            } else {
                meter.memory().reserveTemporary(bytes);
            }
        }
        return (int) length;
    }
}
