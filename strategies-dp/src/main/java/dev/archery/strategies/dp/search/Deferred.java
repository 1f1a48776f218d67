package dev.archery.strategies.dp.search;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A search that is not made until it has been given as many steps as making it takes. If another search finishes
 * before that, this one has cost nothing.
 */
final class Deferred implements Search {
    private final long initialBound;
    private final Supplier<Search> maker;
    private long stepsUntilMade;
    private @Nullable Search search;

    Deferred(long stepsToMake, long initialBound, Supplier<Search> maker) {
        stepsUntilMade = stepsToMake;
        this.initialBound = initialBound;
        this.maker = maker;
    }

    @Override
    public Status advance(long steps) {
        if (search == null) {
            stepsUntilMade -= steps;
            if (stepsUntilMade > 0) {
                return Status.PAUSED;
            }
            search = maker.get();
        }
        return search.advance(steps);
    }

    @Override
    public long bound() {
        return search == null ? initialBound : search.bound();
    }
}
