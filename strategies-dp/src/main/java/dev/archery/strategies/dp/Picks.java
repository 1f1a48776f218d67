package dev.archery.strategies.dp;

import dev.archery.knapsack.Incumbent;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Picks from rising costs the largest total within a range, and of all ways to make it the one with the earliest picks.
 *
 * <p>Each pick is the first that the dearest others could still complete, so the first way that is found for a total is
 * the one wanted. Where costs lie close together, only the last few picks ever have to be undone, and the very last is
 * a binary search. The search can be paused.
 */
final class Picks {
    private static final int ANY_COUNT = -1;

    /** When no total comes within the tolerance of the top, the search begins again with this many times as much. */
    private static final int WIDENING = 256;

    private final long[] costs;
    private final long[] costBefore;
    private final int count;
    private final long top;
    private final long mostTolerance;

    private final int[] picks;
    private int depth;
    private int from;
    private int lastEnd;
    private long rest;

    /** How far a total may fall short of the top: less far than the best so far does. */
    private long tolerance;

    private int @Nullable [] newBest;
    private boolean found;
    private boolean ended;

    /** {@code costBefore} has the sum of the costs before each place. The count, if any, is that of the picks. */
    Picks(long[] costs, long[] costBefore, OptionalInt count, long least, long most) {
        this.costs = costs;
        this.costBefore = costBefore;
        this.count = count.orElse(ANY_COUNT);
        int mostPicks = count.orElse(costs.length);
        boolean isPossible = mostPicks >= 0 && mostPicks <= costs.length;
        top = isPossible ? Math.min(most, costOfDearest(mostPicks)) : -1;
        mostTolerance = top - Math.max(0, least);
        ended = mostTolerance < 0;
        picks = new int[ended ? 0 : mostPicks];
        rest = top;
    }

    /** Goes on for about so many steps, and returns whether the search has ended. */
    boolean advance(long steps, Incumbent incumbent) {
        for (long left = steps; left > 0 && !ended; left -= 2) {
            if (rest <= tolerance && (count == ANY_COUNT || depth == count)) {
                newBest = Arrays.copyOf(picks, depth);
                found = true;
                tolerance = rest - 1;
                ended = rest == 0;
            } else if (!pickNext() && !undoLast()) {
                ended = found || tolerance >= mostTolerance;
                tolerance = tolerance >= mostTolerance / WIDENING
                        ? mostTolerance
                        : Math.min(mostTolerance, (tolerance + 1) * WIDENING);
                from = 0;
            }
            incumbent.step(2);
        }
        return ended;
    }

    /** Returns the places of the best picks, if they are better than at the last call. */
    Optional<int[]> takeNewBest() {
        Optional<int[]> best = Optional.ofNullable(newBest);
        newBest = null;
        return best;
    }

    private boolean pickNext() {
        for (int place = from; ; ) {
            int fitting = endOfThoseThatFit(place) - place;
            int wanted = count == ANY_COUNT ? fitting : count - depth;
            if (wanted == 0 || wanted > fitting) {
                return false;
            }
            long least = rest - tolerance - costOfDearest(wanted - 1);
            if (costs[place] >= least) {
                picks[depth++] = place;
                rest -= costs[place];
                from = place + 1;
                return true;
            }
            place = firstAbove(costs, place, least - 1);
        }
    }

    private boolean undoLast() {
        if (depth == 0) {
            return false;
        }
        int last = picks[--depth];
        rest += costs[last];
        // A later pick of the same cost would fail in the same way.
        from = firstAbove(costs, last + 1, costs[last]);
        return true;
    }

    /** While picks follow one another, the answer stays the same. */
    private int endOfThoseThatFit(int place) {
        long reach = costBefore[place] + rest;
        if (costBefore[lastEnd] > reach || (lastEnd < costs.length && costBefore[lastEnd + 1] <= reach)) {
            lastEnd = firstAbove(costBefore, place, reach) - 1;
        }
        return lastEnd;
    }

    private long costOfDearest(int many) {
        return costBefore[costs.length] - costBefore[costs.length - many];
    }

    /** Doubles its stride and then halves it, since the answer is mostly near. */
    private static int firstAbove(long[] rising, int from, long limit) {
        int stride = 1;
        for (; from + stride <= rising.length && rising[from + stride - 1] <= limit; stride *= 2) {
            from += stride;
        }
        for (stride /= 2; stride > 0; stride /= 2) {
            if (from + stride <= rising.length && rising[from + stride - 1] <= limit) {
                from += stride;
            }
        }
        return from;
    }
}
