package dev.archery.strategies.dp.subsetsum;

import dev.archery.knapsack.Guard;
import dev.archery.strategies.dp.search.Search;
import java.util.BitSet;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Solves a {@link SubsetSum} by backtracking in the order of the tie-break. The size of the costs does not matter to
 * it, and it is quick where many choices fill the capacity. It alone can keep to a given count.
 *
 * <p>On a rising line the item of smaller rank is the cheaper one, which {@link Picks} relies on. Only the rings that Apeach did
 * not hit are out of that order. They cost 1 and are all alike, so each number of them is tried, from the most down.
 */
final class DepthFirstFill implements Search {
    private final SubsetSum problem;
    private final long stepsBeforeTail;

    /** The indices that cost 1, and the others with their costs. */
    private final int[] ones;

    private final int[] others;
    private final long[] costs;
    private final long[] costBefore;

    private int onesTaken;
    private @Nullable Picks picks;
    private long bestTotal;
    private BitSet best = new BitSet();

    DepthFirstFill(SubsetSum problem, long stepsBeforeTail) {
        this.stepsBeforeTail = stepsBeforeTail;
        this.problem = problem;
        for (long cost : problem.costs) {
            onesTaken += cost == 1 ? 1 : 0;
        }
        ones = new int[onesTaken];
        others = new int[Guard.reserve(problem.size() - ones.length, 3 * Long.BYTES)];
        costs = new long[others.length];
        costBefore = new long[others.length + 1];
        for (int index = 0, other = 0; index < problem.size(); index++) {
            if (problem.costs[index] == 1) {
                ones[index - other] = index;
            } else {
                others[other] = index;
                costs[other] = problem.costs[index];
                costBefore[other + 1] = costBefore[other] + costs[other];
                other++;
            }
        }
    }

    @Override
    public Status advance(long steps) {
        for (long left = steps; onesTaken >= 0 && left > 0; left -= costs.length / 8 + 1) {
            Picks current = picks != null ? picks : begin();
            boolean ended = current.advance(left, problem::step);
            current.takeNewBest().ifPresent(this::offer);
            if (!ended) {
                break;
            }
            picks = null;
            // Fewer ones cannot help a choice that fills the capacity, and holds every index up to the last of them.
            boolean isBest =
                    ones.length > 0 && bestTotal == problem.capacity && best.nextClearBit(0) > ones[ones.length - 1];
            onesTaken = isBest ? -1 : onesTaken - 1;
        }
        return onesTaken < 0 ? Status.SOLVED : Status.PAUSED;
    }

    private Picks begin() {
        OptionalInt count =
                problem.count.isPresent() ? OptionalInt.of(problem.count.getAsInt() - onesTaken) : problem.count;
        long min = Math.max(bestTotal, problem.minTotal());
        picks = new Picks(costs, costBefore, count, min - onesTaken, problem.capacity - onesTaken, stepsBeforeTail);
        return picks;
    }

    private void offer(int[] picked) {
        BitSet chosen = new BitSet(problem.size());
        long total = onesTaken;
        for (int i = 0; i < onesTaken; i++) {
            chosen.set(ones[i]);
        }
        for (int other : picked) {
            chosen.set(others[other]);
            total += costs[other];
        }
        problem.offer(chosen);
        if (total >= bestTotal) {
            best = chosen;
            bestTotal = total;
        }
    }
}
