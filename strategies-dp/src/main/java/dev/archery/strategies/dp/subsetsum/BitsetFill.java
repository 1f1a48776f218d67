package dev.archery.strategies.dp.subsetsum;

import dev.archery.strategies.dp.search.Search;
import java.util.BitSet;
import java.util.function.Supplier;

/**
 * Solves a {@link SubsetSum} with Bellman's recursion on a bitset of {@link Totals}.
 *
 * <p>Indices are added from the last down. A walk from the first index up can then take every index that leaves a
 * reachable rest. The best choice usually keeps all but the last few indices before the break. So only those are
 * reopened, which keeps the bitset short, and twice as much is reopened each time that the capacity is not filled. An
 * attempt takes time in proportion to its distinct costs times the words of its bitset.
 */
final class BitsetFill implements Search {
    private static final int WORDS_PER_STEP = 4;
    private static final int TOTALS_PER_STEP = 4;

    /** Where more than this part of the capacity would be reopened, all of it is, so that the attempt is the last. */
    private static final double MAX_REOPENED = 0.7;

    private final Supplier<SubsetSum> latest;

    /** How much of the capacity the next attempt reopens. Any amount is right, so it is kept when the problem is replaced. */
    private long wantedRoom;

    private long savedSteps;

    /** The problem must be {@linkplain SubsetSum#isPlain plain}. It may be replaced by a part of itself. */
    BitsetFill(Supplier<SubsetSum> latest) {
        this.latest = latest;
        wantedRoom = 2 * latest.get().largestCost;
    }

    /** An attempt is not paused. It waits until the steps for all of it are saved up. */
    @Override
    public Status advance(long steps) {
        SubsetSum problem = latest.get();
        for (savedSteps += steps; ; wantedRoom *= 2) {
            int firstOpen = wantedRoom < problem.capacity * MAX_REOPENED
                    ? problem.lastIndexWithin(problem.capacity - wantedRoom)
                    : 0;
            double room = (double) (problem.capacity - problem.costBefore[firstOpen]);
            // One pass for each distinct cost, down to about halfway between the break and the first open index.
            double passes = problem.distinctCosts * (1 - (firstOpen + problem.breakIndex) / 2.0 / problem.size());
            long needed = (long) (room * (passes / Long.SIZE / WORDS_PER_STEP + 1.0 / TOTALS_PER_STEP));
            if (savedSteps < needed) {
                return Status.PAUSED;
            }
            savedSteps -= needed;
            if (attempt(problem, firstOpen) || firstOpen == 0) {
                return Status.SOLVED;
            }
        }
    }

    /** Offers the best choice that keeps the indices before the first open one, and returns whether it is exact. */
    private static boolean attempt(SubsetSum problem, int firstOpen) {
        long[] costs = problem.costs;
        long[] costBefore = problem.costBefore;
        Totals totals = new Totals(problem.capacity - costBefore[firstOpen], costs);
        int index = costs.length;
        boolean isExact = false;
        while (index > firstOpen && !isExact) {
            index--;
            // A smaller total could not match the greedy choice, even with all the indices before this one.
            long min = costBefore[problem.breakIndex] - costBefore[index];
            problem.step(totals.add(index, min, costBefore[costs.length] - costBefore[index]) / WORDS_PER_STEP + 1);
            isExact = totals.isReachable(problem.capacity - costBefore[index], index);
        }
        long total = problem.capacity - costBefore[index];
        while (!totals.isReachable(total, index)) {
            total--;
        }
        BitSet chosen = SubsetSum.indicesBefore(index);
        for (; total > 0; index++) {
            if (totals.isReachable(total - costs[index], index + 1)) {
                chosen.set(index);
                total -= costs[index];
            }
        }
        problem.offer(chosen);
        return isExact;
    }
}
