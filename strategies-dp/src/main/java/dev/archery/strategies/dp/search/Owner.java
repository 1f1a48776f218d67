package dev.archery.strategies.dp.search;

import dev.archery.knapsack.Guard;

/** A search that releases the memory of its tables when it ends, so that the searches beside or after it can use that. */
final class Owner implements Search {
    private final Search search;
    private long bytes;

    Owner(Search search) {
        this.search = search;
    }

    @Override
    public Status advance(long steps) {
        long before = Guard.held();
        Status status = Status.ABANDONED;
        try {
            status = search.advance(steps);
            return status;
        } finally {
            bytes += Guard.held() - before;
            if (status == Status.SOLVED || status == Status.ABANDONED) {
                Guard.release(bytes);
            }
        }
    }

    @Override
    public long bound() {
        return search.bound();
    }
}
