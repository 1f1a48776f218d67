package dev.archery.strategies.dp.subsetsum;

import dev.archery.knapsack.SortedArrays;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Picks from ascending costs the largest total within a range, and of all ways to make it the one with the earliest picks.
 *
 * <p>Each pick is the first that the most expensive others could still complete, in a number that {@link PickCounts}
 * allows. So the first way that is found for a total is the one wanted. Where costs lie close together, only the last
 * few picks ever have to be undone, and the very last is a binary search. Where that is not soon done, picks among the
 * last costs are checked against {@link TailSums}, which takes the number of tries down to about its square root.
 */
final class Picks {
    /** When no total comes within the tolerance of the top, the search begins again with this many times as much. */
    private static final int WIDENING = 256;

    private static final int STEPS_PER_PICK = 4;

    private final long[] costs;
    private final long[] costBefore;
    private final PickCounts counts;
    private final long maxTolerance;

    private final int[] picks;
    private int depth;
    private int from;
    private int lastEnd;
    private long rest;

    /** How far a total may fall short of the top: less far than the best so far does. */
    private long tolerance;

    private @Nullable TailSums tail;
    private long largestRestUndone;
    private long granted;
    private long spent;
    private long nextTail;

    private int @Nullable [] newBest;
    private boolean found;
    private boolean ended;

    /** {@code costBefore} has the sum of the costs before each index. The count, if any, is that of the picks. */
    Picks(long[] costs, long[] costBefore, OptionalInt count, long min, long max, long stepsBeforeTail) {
        nextTail = stepsBeforeTail;
        this.costs = costs;
        this.costBefore = costBefore;
        counts = new PickCounts(costs, costBefore, count, max);
        maxTolerance = counts.top - Math.max(0, min);
        ended = maxTolerance < 0;
        picks = new int[costs.length];
        rest = counts.top;
        tolerate(0);
    }

    /** Goes on for about {@code steps} steps, and returns whether the search has ended. */
    boolean advance(long steps, LongConsumer work) {
        // The picks that are never undone are not counted, so that a first call gets to the bottom.
        for (granted += steps; spent < granted && !ended; ) {
            if (spent >= nextTail) {
                dropTail();
                tail = new TailSums(costs, largestRestUndone, spent / 2, work);
                spent += spent / 2;
                nextTail = 2 * spent;
            }
            if (rest <= tolerance && counts.maxCountUpTo(depth) == depth) {
                newBest = Arrays.copyOf(picks, depth);
                found = true;
                tolerate(rest - 1);
                ended = rest == 0;
            } else if (!pickNext() && !undoLast()) {
                ended = found || tolerance >= maxTolerance;
                tolerate(
                        tolerance >= maxTolerance / WIDENING
                                ? maxTolerance
                                : Math.min(maxTolerance, (tolerance + 1) * WIDENING));
                from = 0;
            }
            work.accept(STEPS_PER_PICK);
        }
        if (ended) {
            dropTail();
        }
        return ended;
    }

    private void dropTail() {
        if (tail != null) {
            tail.release();
            tail = null;
        }
    }

    /** Returns the indices of the best picks, if they are better than at the last call. */
    Optional<int[]> takeNewBest() {
        Optional<int[]> best = Optional.ofNullable(newBest);
        newBest = null;
        return best;
    }

    private void tolerate(long shortfall) {
        tolerance = shortfall;
        counts.require(counts.top - shortfall);
        spent += depth / 8;
    }

    private boolean pickNext() {
        for (int index = from; ; ) {
            int fitting = endOfFittingRun(index) - index;
            int wanted = counts.maxCountUpTo(depth + fitting) - depth;
            if (wanted <= 0) {
                return false;
            }
            long min = rest - tolerance - costOfLast(wanted - 1);
            if (costs[index] >= min) {
                if (tail != null && index >= tail.from && !tail.mayReach(rest - tolerance, rest)) {
                    return false;
                }
                picks[depth++] = index;
                rest -= costs[index];
                from = index + 1;
                return true;
            }
            index = SortedArrays.firstAbove(costs, index, min - 1);
        }
    }

    private boolean undoLast() {
        if (depth == 0) {
            spent++;
            return false;
        }
        int last = picks[--depth];
        rest += costs[last];
        largestRestUndone = Math.max(largestRestUndone, rest);
        spent += 4 * STEPS_PER_PICK;
        // A later pick of the same cost would fail in the same way.
        from = SortedArrays.firstAbove(costs, last + 1, costs[last]);
        return true;
    }

    /** While picks follow one another, the answer stays the same. */
    private int endOfFittingRun(int index) {
        long reach = costBefore[index] + rest;
        if (costBefore[lastEnd] > reach || (lastEnd < costs.length && costBefore[lastEnd + 1] <= reach)) {
            lastEnd = SortedArrays.firstAbove(costBefore, index, reach) - 1;
        }
        return lastEnd;
    }

    private long costOfLast(int many) {
        return costBefore[costs.length] - costBefore[costs.length - many];
    }
}
