package dev.archery.knapsack;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The part of the heap that one search may fill: two thirds of what the rest of the program leaves free. Collectors
 * cannot use all of a heap for large arrays, and the program needs room to go on.
 *
 * <p>The JVM does not say who holds what. But a search only grows, so the least use that it has seen is taken to be
 * that of the others.
 */
final class HeapShare {
    /** However many searches run at once, one part in so many of the heap stays free. */
    private static final int LAST_RESERVE = 32;

    /** A collector needs a few regions to work in, however small the heap is. */
    private static final long LEAST_RESERVE = 5 << 20;

    /**
     * {@link Guard#reserve} is static, so its thread tells which search is asking. Threads that a search starts, such
     * as its rivals in a race, draw on the same share for as long as it lasts.
     */
    private static final ThreadLocal<@Nullable HeapShare> CURRENT = new InheritableThreadLocal<>();

    private long usedByOthers = Long.MAX_VALUE;
    private volatile boolean ended;

    /** Runs a search that draws on one share. */
    static <T> T during(Supplier<T> search) {
        if (current() != null) {
            return search.get();
        }
        HeapShare share = new HeapShare();
        CURRENT.set(share);
        try {
            return search.get();
        } finally {
            share.ended = true;
            CURRENT.set(null);
        }
    }

    static @Nullable HeapShare current() {
        HeapShare share = CURRENT.get();
        return share == null || share.ended ? null : share;
    }

    /** Outside a search of the toolkit, each request counts as a search of its own. */
    static boolean hasRoomFor(long bytes) {
        HeapShare share = current();
        Runtime runtime = Runtime.getRuntime();
        return (share != null ? share : new HeapShare())
                .allows(bytes, runtime.totalMemory() - runtime.freeMemory(), runtime.maxMemory());
    }

    synchronized boolean allows(long bytes, long used, long heap) {
        usedByOthers = Math.min(usedByOthers, used);
        long reserve = Math.max((heap - usedByOthers) / 3, Math.max(heap / LAST_RESERVE, LEAST_RESERVE));
        return heap - used - bytes >= reserve;
    }
}
