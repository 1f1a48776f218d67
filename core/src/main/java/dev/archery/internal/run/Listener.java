package dev.archery.internal.run;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.Progress;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Passes a run's state to the caller's {@link Progress}, which may be slow. No search waits for another's call: each
 * report holds all that came before, so one can be left out.
 */
final class Listener {
    /** Who is named as the finder of an outcome that the listener gave. */
    static final String ID = "listener";

    private final Progress progress;
    private final AtomicBoolean busy = new AtomicBoolean();
    private volatile boolean closed;

    // These belong to the thread that has set busy.
    private @Nullable Outcome lastBest;
    private long lastBound;
    private long quietUntil;

    /** What the listener threw. It ends every search of the run, whichever of them happened to make the call. */
    private volatile @Nullable RuntimeException objection;

    Listener(Progress progress) {
        this.progress = progress;
    }

    /** Returns the listener's answer, if it was called and knows another outcome. */
    Optional<Outcome> tell(Run run) {
        RuntimeException thrown = objection;
        if (thrown != null || closed) {
            throw thrown != null ? thrown : new GaveUpException(Reason.INTERRUPTED, "the result is no longer wanted");
        }
        if (!busy.compareAndSet(false, true)) {
            return Optional.empty();
        }
        try {
            return call(run.best(), run.bound());
        } catch (RuntimeException e) {
            objection = e;
            throw e;
        } finally {
            busy.set(false);
        }
    }

    /** A report without news waits for as long as the last call took, so that the search gets half of the time. */
    @SuppressWarnings("ReferenceEquality") // A run replaces its best outcome only by a better one.
    private Optional<Outcome> call(Outcome best, long bound) {
        long start = System.nanoTime();
        if (best == lastBest && bound == lastBound && start - quietUntil < 0) {
            return Optional.empty();
        }
        lastBest = best;
        lastBound = bound;
        Outcome known = progress.report(best, bound);
        quietUntil = 2 * System.nanoTime() - start;
        return Optional.ofNullable(known).filter(other -> other != best);
    }

    boolean isBusy() {
        return busy.get();
    }

    /** A search that was left behind ends at its next report. */
    void close() {
        closed = true;
    }
}
