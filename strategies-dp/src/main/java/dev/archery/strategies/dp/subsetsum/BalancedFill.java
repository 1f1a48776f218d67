package dev.archery.strategies.dp.subsetsum;

import dev.archery.knapsack.Guard;
import dev.archery.strategies.dp.search.Search;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Solves a {@link SubsetSum} by {@link Balancing} again and again. Each run settles the indices up to the first that is
 * left out, which may be far from the break. The other fills are slow at finding such an index but quick at what
 * remains, so they can follow this one, and go on with its {@link #rest}.
 */
final class BalancedFill implements Search {
    private SubsetSum rest;
    private @Nullable Balancing balancing;
    private long savedSteps;

    /** The problem must be {@linkplain SubsetSum#isPlain plain}. */
    BalancedFill(SubsetSum whole) {
        rest = whole;
    }

    /** Returns a plain problem whose best choice completes that of the whole. */
    SubsetSum rest() {
        return rest;
    }

    /** Returns a search that begins anew on each new rest. */
    Search followedBy(Function<SubsetSum, Search> solver) {
        return new Search() {
            private SubsetSum problem = rest;
            private Search search = solver.apply(rest);
            private long bytes;

            @Override
            public Status advance(long steps) {
                if (problem != rest) {
                    Guard.release(bytes);
                    bytes = 0;
                    problem = rest;
                    search = solver.apply(rest);
                }
                long before = Guard.held();
                Status status = search.advance(steps);
                bytes += Guard.held() - before;
                return status;
            }
        };
    }

    @Override
    public Status advance(long steps) {
        if (balancing == null) {
            savedSteps += steps;
            if (savedSteps < Balancing.stepsToMake(rest)) {
                return Status.PAUSED;
            }
            savedSteps = 0;
            balancing = new Balancing(rest);
        }
        if (!balancing.advance(steps)) {
            return Status.PAUSED;
        }
        SubsetSum smaller = balancing.rest();
        balancing = null;
        if (smaller.costBefore[smaller.breakIndex] == smaller.capacity) {
            smaller.offer(SubsetSum.indicesBefore(smaller.breakIndex));
            return Status.SOLVED;
        }
        rest = smaller;
        return Status.PAUSED;
    }
}
