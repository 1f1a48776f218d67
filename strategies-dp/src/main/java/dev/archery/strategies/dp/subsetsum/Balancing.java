package dev.archery.strategies.dp.subsetsum;

import dev.archery.knapsack.Guard;
import dev.archery.strategies.dp.search.Ints;
import java.util.Arrays;

/**
 * Finds the best total of a {@link SubsetSum}, and the first index that the best choice leaves out. It takes time in
 * proportion to the indices times the largest cost, whatever the costs' remainders. This is Pisinger's balancing.
 *
 * <p>Any choice can be made from the greedy one by taking a later index while the total is below the capacity, and
 * giving back an earlier one while it is above. So the total always stays within the largest cost of the capacity.
 * Indices are taken from the break up, and for each total it is enough to know the first index that may still be taken.
 * They are given back from the break down, so each total is first reached by a choice that keeps as many early indices
 * as it can.
 */
final class Balancing {
    private static final int TRIES_PER_STEP = 3;

    private final SubsetSum problem;
    private final int[] costs;

    /** For each index, the next with another cost. Of equal costs, the first leaves most to take. */
    private final int[] nextCost;

    /** Totals are shifted, so that this stands for the capacity and none is negative. */
    private final int full;

    /** For each total, the first index that may still be taken, or {@link #unreached}. */
    private final int[] firstToTake;

    private final int unreached;

    /** For each total up to the capacity, the index from which on all have been tried. */
    private final int[] firstTried;

    /** The totals up to the capacity that have indices left to try. */
    private final Ints waiting = new Ints();

    /**
     * The totals above the capacity: all that are reached, and those that changed since an index was last given back.
     */
    private final Ints overfull = new Ints();

    private final Ints changed = new Ints();
    private final Ints results = new Ints();

    private int given;
    private int bestTotal;
    private int firstLeftOut;
    private long savedSteps;

    /** The problem must be {@linkplain SubsetSum#isPlain plain}. */
    Balancing(SubsetSum problem) {
        this.problem = problem;
        unreached = problem.size() + 1;
        firstToTake = new int[Guard.hold(2 * problem.largestCost + 1, 2 * Integer.BYTES)];
        Arrays.fill(firstToTake, unreached);
        full = (int) problem.largestCost;
        firstTried = new int[full + 1];
        Arrays.fill(firstTried, problem.size());
        costs = new int[problem.size()];
        nextCost = new int[costs.length];
        for (int index = costs.length - 1; index >= 0; index--) {
            costs[index] = (int) problem.costs[index];
            boolean isRepeated = index + 1 < costs.length && costs[index + 1] == costs[index];
            nextCost[index] = isRepeated ? nextCost[index + 1] : index + 1;
        }
        given = problem.breakIndex;
        reach(full - (int) (problem.capacity - problem.costBefore[given]), given);
    }

    static long stepsToMake(SubsetSum problem) {
        return problem.largestCost / 4 + problem.size();
    }

    /** Goes on for about {@code steps} steps, and returns whether {@link #rest} is known. */
    boolean advance(long steps) {
        savedSteps += steps;
        while (bestTotal < full && (waiting.size() > 0 || given > 0)) {
            if (savedSteps <= 0) {
                return false;
            }
            long spent = 1L + (waiting.size() > 0 ? takeFrom(waiting.removeLast()) : giveBack()) / TRIES_PER_STEP;
            savedSteps -= spent;
            problem.step(spent);
        }
        return true;
    }

    /**
     * Returns what is left to decide: the indices after the first that is left out, which must make up the best total.
     * This ends the balancing.
     */
    SubsetSum rest() {
        Guard.release(2L * Integer.BYTES * firstToTake.length);
        return problem.after(firstLeftOut, problem.capacity - (full - bestTotal));
    }

    /** Returns how many indices it has tried. No total tries an index twice, which is what bounds the time. */
    private int takeFrom(int total) {
        int tries = 0;
        for (int index = firstToTake[total]; index < firstTried[total]; index = nextCost[index], tries++) {
            if (index + 1 < firstToTake[total + costs[index]]) {
                reach(total + costs[index], index + 1);
            }
        }
        firstTried[total] = firstToTake[total];
        return tries;
    }

    /** Returns how many totals it has tried. They are all read before any is changed, so that none gives back twice. */
    private int giveBack() {
        int cost = costs[--given];
        Ints totals = given + 1 < problem.breakIndex && cost == costs[given + 1] ? changed : overfull;
        int tries = totals.size();
        for (int i = 0; i < tries; i++) {
            int total = totals.get(i);
            if (firstToTake[total] < firstToTake[total - cost]) {
                results.add(firstToTake[total]);
                results.add(total - cost);
            }
        }
        changed.clear();
        while (results.size() > 0) {
            int total = results.removeLast();
            int first = results.removeLast();
            if (first < firstToTake[total]) {
                reach(total, first);
            }
        }
        return tries;
    }

    private void reach(int total, int first) {
        if (total > full) {
            changed.add(total);
            if (firstToTake[total] == unreached) {
                overfull.add(total);
            }
        } else if (firstToTake[total] >= firstTried[total]) {
            waiting.add(total);
            if (total > bestTotal) {
                bestTotal = total;
                firstLeftOut = given;
            }
        }
        firstToTake[total] = first;
    }
}
