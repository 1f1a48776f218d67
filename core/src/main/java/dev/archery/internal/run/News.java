package dev.archery.internal.run;

import dev.archery.knapsack.ItemSet;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Passes on only the reports that improve on the last. Calls never overlap, since {@link Run} sees to that. */
public final class News implements ObjLongConsumer<ItemSet> {
    private final ObjLongConsumer<ItemSet> listener;
    private @Nullable ItemSet lastBest;
    private long lastBound;

    public News(ObjLongConsumer<ItemSet> listener) {
        this.listener = listener;
    }

    @Override
    public void accept(ItemSet best, long bound) {
        if (bound != lastBound || !best.equals(lastBest)) {
            lastBest = best;
            lastBound = bound;
            listener.accept(best, bound);
        }
    }
}
