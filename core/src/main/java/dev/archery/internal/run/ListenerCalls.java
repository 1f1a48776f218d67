package dev.archery.internal.run;

import dev.archery.internal.Meter;
import dev.archery.knapsack.ItemSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Passes the reports of a run's searches to its listener, one at a time. */
final class ListenerCalls {
    private final ObjLongConsumer<ItemSet> listener;
    private final AtomicBoolean isBusy = new AtomicBoolean();

    /** What the listener threw. It ends every search of the run, whichever of them happened to make the call. */
    private volatile @Nullable Throwable failure;

    ListenerCalls(ObjLongConsumer<ItemSet> listener) {
        this.listener = listener;
    }

    /** No search waits for another's call to a slow listener: each report holds all that came before, so one can be left out. */
    void report(Findings findings) {
        Worker.rethrow(failure);
        if (isBusy.compareAndSet(false, true)) {
            try {
                Meter.outside(() -> {
                    listener.accept(findings.best(), findings.bound());
                    return true;
                });
            } catch (RuntimeException | Error e) {
                failure = e;
                throw e;
            } finally {
                isBusy.set(false);
            }
        }
    }

    @Nullable
    Throwable failure() {
        return failure;
    }
}
