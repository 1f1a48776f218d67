package dev.archery.strategies.dp.search;

import java.util.function.LongToDoubleFunction;

/** A search that gets only a share of each slice, which may depend on the steps that it has been given so far. */
final class Share implements Search {
    private final Search search;
    private final LongToDoubleFunction share;
    private long given;

    Share(Search search, LongToDoubleFunction share) {
        this.search = search;
        this.share = share;
    }

    @Override
    public Status advance(long steps) {
        long own = 1 + (long) (steps * share.applyAsDouble(given));
        given += own;
        return search.advance(own);
    }

    @Override
    public long bound() {
        return search.bound();
    }
}
