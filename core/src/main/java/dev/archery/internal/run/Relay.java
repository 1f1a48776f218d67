package dev.archery.internal.run;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Passes the findings to the caller's listener, which may be slow. No search waits for another's call: each report
 * holds all that came before, so one can be left out.
 */
final class Relay<T> {
    private final ObjLongConsumer<T> listener;
    private final AtomicBoolean busy = new AtomicBoolean();
    private volatile boolean isClosed;

    /** What the listener threw. It ends every search of the run, whichever of them happened to make the call. */
    private volatile @Nullable RuntimeException objection;

    // These belong to the thread that has set busy.
    private @Nullable T lastBest;
    private long lastBound;
    private long quietUntil;

    Relay(ObjLongConsumer<T> listener) {
        this.listener = listener;
    }

    void tell(Findings<T, ?> findings) {
        RuntimeException thrown = objection;
        if (thrown != null || isClosed) {
            throw thrown != null ? thrown : new GaveUpException(Reason.INTERRUPTED, "the result is no longer wanted");
        } else if (busy.compareAndSet(false, true)) {
            try {
                call(findings.best(), findings.bound());
            } catch (RuntimeException e) {
                objection = e;
                throw e;
            } finally {
                busy.set(false);
            }
        }
    }

    /** A report without news waits for as long as the last call took, so that the search gets half of the time. */
    private void call(T best, long bound) {
        long start = System.nanoTime();
        if (best != lastBest || bound != lastBound || start - quietUntil >= 0) {
            lastBest = best;
            lastBound = bound;
            listener.accept(best, bound);
            quietUntil = 2 * System.nanoTime() - start;
        }
    }

    /** A search that was left behind ends at its next report. */
    void close() {
        isClosed = true;
    }
}
