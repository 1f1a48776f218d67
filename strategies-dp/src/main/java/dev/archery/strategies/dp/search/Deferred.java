package dev.archery.strategies.dp.search;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A search that is not made until it has been given as many steps as making it takes. If another search finishes
 * before that, this one has cost nothing.
 */
final class Deferred implements Search {
    private final long boundMeanwhile;
    private final Supplier<Search> maker;
    private long stepsOwed;
    private @Nullable Search search;

    Deferred(long stepsToMake, long boundMeanwhile, Supplier<Search> maker) {
        stepsOwed = stepsToMake;
        this.boundMeanwhile = boundMeanwhile;
        this.maker = maker;
    }

    @Override
    public Status advance(long steps) {
        if (search == null) {
            stepsOwed -= steps;
            if (stepsOwed > 0) {
                return Status.PAUSED;
            }
            search = maker.get();
        }
        return search.advance(steps);
    }

    @Override
    public long bound() {
        return search == null ? boundMeanwhile : search.bound();
    }
}
