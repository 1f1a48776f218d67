package dev.archery.strategies.dp.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Searches that each cover a part of the sets, so that all must finish. They run one after another: list the most
 * promising first, since what it finds often rules the others out.
 */
final class AllOf implements Search {
    private final Deque<Search> unsolved = new ArrayDeque<>();

    AllOf(List<? extends Search> parts) {
        for (Search part : parts) {
            unsolved.add(new Owner(part));
        }
    }

    @Override
    public Status advance(long steps) {
        for (; !unsolved.isEmpty(); unsolved.remove()) {
            Status status = unsolved.element().advance(steps);
            if (status != Status.SOLVED) {
                return status;
            }
        }
        return Status.SOLVED;
    }

    @Override
    public long bound() {
        long max = 0;
        for (Search part : unsolved) {
            max = Math.max(max, part.bound());
        }
        return max;
    }
}
