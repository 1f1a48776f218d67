package dev.archery.strategies.dp.search;

import dev.archery.knapsack.Incumbent;
import dev.archery.strategies.dp.search.Search.Status;

/** A search that tells the incumbent its name when it is solved. An enclosing search overwrites this name. */
record Named(Search search, String name, Incumbent incumbent) implements Search {
    @Override
    public Status advance(long steps) {
        Status status = search.advance(steps);
        if (status == Status.SOLVED) {
            incumbent.provedBy(name);
        }
        return status;
    }

    @Override
    public long bound() {
        return search.bound();
    }
}
