package dev.archery.internal.run;

import dev.archery.Attempt;
import dev.archery.Outcome;
import dev.archery.knapsack.ItemSet;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns a run's reports into outcomes, and keeps the best. That is not always the outcome of the best set, since a worse
 * set's spare arrows may take the lowest ring.
 */
final class OutcomeReports implements ObjLongConsumer<ItemSet> {
    private final RingItems rings;
    private final Attempt.Listener listener;
    private final boolean skipsRepeats;
    private volatile @Nullable Outcome best;
    private long lastBound;

    OutcomeReports(RingItems rings, Attempt.Listener listener, boolean skipsRepeats) {
        this.rings = rings;
        this.listener = listener;
        this.skipsRepeats = skipsRepeats;
    }

    /** A run never makes two calls at once. */
    @Override
    @SuppressWarnings("ReferenceEquality") // The best is replaced only by a better one.
    public void accept(ItemSet set, long bound) {
        Outcome better = bestWith(set);
        if (better != best || bound != lastBound || !skipsRepeats) {
            best = better;
            lastBound = bound;
            listener.report(better, rings.margin(bound));
        }
    }

    /** Returns the better of a set's outcome and the best that was reported. */
    Outcome bestWith(ItemSet set) {
        Outcome reported = best;
        return reported == null ? rings.place(set) : rings.placeIfBetter(set, reported);
    }
}
