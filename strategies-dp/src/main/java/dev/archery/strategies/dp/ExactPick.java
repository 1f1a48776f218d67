package dev.archery.strategies.dp;

import dev.archery.internal.Guard;
import dev.archery.internal.Knapsack;
import java.util.Arrays;

/**
 * Looks for exactly so many items that cost exactly so much, where the lower ring is never the dearer one.
 *
 * <p>Each pick is the lowest ring that the rest could still complete, so the first set found wins the tie-break. Where
 * costs lie close together, only the last few picks ever have to be undone.
 */
final class ExactPick {
    private static final long MOST_UNDONE = 500_000;

    private final Knapsack items;
    private final int[] lowestFirst;
    private final int size;

    /** What the items before a place in {@code lowestFirst} cost together. */
    private final long[] costBefore;

    private int[] picks = {};

    ExactPick(Knapsack items, int[] lowestFirst) {
        this.items = items;
        this.lowestFirst = lowestFirst;
        size = lowestFirst.length;
        costBefore = new long[size + 1];
        for (int place = 0; place < size; place++) {
            costBefore[place + 1] = costBefore[place] + cost(place);
        }
    }

    int cheapestThatFit(long arrows) {
        int found = Arrays.binarySearch(costBefore, arrows);
        return found >= 0 ? found : -found - 2;
    }

    int dearestThatFit(long arrows) {
        int found = Arrays.binarySearch(costBefore, costBefore[size] - arrows);
        return size - (found >= 0 ? found : -found - 1);
    }

    long costOfDearest(int count) {
        return costBefore[size] - costBefore[size - count];
    }

    /** Returns whether such a set was found soon. For a count of 0, the cost must be 0. */
    boolean find(int count, long cost) {
        // The table, which takes over otherwise, is slower the larger the costs are. So these earn more patience.
        long patience = Math.min(10 * costOfDearest(1), MOST_UNDONE);
        picks = new int[count];
        int from = 0;
        int undone = 0;
        for (int picked = 0; picked < count; ) {
            int wanted = count - picked;
            int place = firstCostingAtLeast(cost - costOfDearest(wanted - 1), from);
            if (place + wanted <= size && costBefore[place + wanted] - costBefore[place] <= cost) {
                picks[picked++] = place;
                cost -= cost(place);
                from = place + 1;
            } else if (picked == 0 || ++undone > patience) {
                return false;
            } else {
                Guard.checkInterrupt();
                // A later ring of the same cost would fail in the same way.
                int last = picks[--picked];
                cost += cost(last);
                from = firstCostingAtLeast(cost(last) + 1, last);
            }
        }
        return true;
    }

    /** Marks the set that was found as taken. */
    void take() {
        for (int place : picks) {
            items.setTaken(lowestFirst[place], true);
        }
    }

    private int firstCostingAtLeast(long cost, int from) {
        for (int to = size; from < to && cost(from) < cost; ) {
            int middle = (from + to) >>> 1;
            if (cost(middle) < cost) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return from;
    }

    private long cost(int place) {
        return items.cost(lowestFirst[place]);
    }
}
