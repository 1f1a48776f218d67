package dev.archery.knapsack;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The part of the heap that searches may fill together: two thirds of what the rest of the program leaves free.
 * Collectors cannot use all of a heap for large arrays, and the program needs room to go on.
 *
 * <p>The JVM does not say who holds what. But a search only grows, so the least use that is seen while large searches
 * run is taken to be that of the others.
 */
final class HeapShare {
    /** However full the program has made the heap, one part in so many of it stays free. */
    private static final int LAST_RESERVE = 32;

    /** A collector needs a few regions to work in, however small the heap is. */
    private static final long LEAST_RESERVE = 5 << 20;

    private static final HeapShare OF_THIS_JVM = new HeapShare();

    /** {@link Guard#reserve} is static, so its thread tells whether a search is running, and whether it has joined. */
    private static final ThreadLocal<@Nullable Boolean> HAS_JOINED = new ThreadLocal<>();

    private int searches;
    private long usedByOthers;

    /** Runs a search, which joins the share when it first asks for much memory. */
    static <T> T during(Supplier<T> search) {
        if (HAS_JOINED.get() != null) {
            return search.get();
        }
        HAS_JOINED.set(false);
        try {
            return search.get();
        } catch (OutOfMemoryError e) {
            // Searches reserve their memory first, but another thread can take it in between.
            throw Guard.outOfMemory();
        } finally {
            if (Boolean.TRUE.equals(HAS_JOINED.get())) {
                OF_THIS_JVM.leave();
            }
            HAS_JOINED.set(null);
        }
    }

    /** Outside a search of the toolkit, nothing says when the caller began, so all that is in use counts as its own. */
    static boolean hasRoomFor(long bytes) {
        Boolean hasJoined = HAS_JOINED.get();
        if (Boolean.FALSE.equals(hasJoined)) {
            OF_THIS_JVM.join();
            HAS_JOINED.set(true);
        }
        Runtime runtime = Runtime.getRuntime();
        return (hasJoined != null ? OF_THIS_JVM : new HeapShare())
                .allows(bytes, runtime.totalMemory() - runtime.freeMemory(), runtime.maxMemory());
    }

    synchronized void join() {
        usedByOthers = searches++ == 0 ? Long.MAX_VALUE : usedByOthers;
    }

    synchronized void leave() {
        searches--;
    }

    synchronized boolean allows(long bytes, long used, long heap) {
        usedByOthers = Math.min(usedByOthers, used);
        long reserve = Math.max((heap - usedByOthers) / 3, Math.max(heap / LAST_RESERVE, LEAST_RESERVE));
        return heap - used - bytes >= reserve;
    }
}
