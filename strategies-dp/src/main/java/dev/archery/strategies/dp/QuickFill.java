package dev.archery.strategies.dp;

import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.Products;
import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.expanding.Candidates;
import java.util.Arrays;

/**
 * A first try for a packing in which many items are free. Any few of them may fill the room, and no tie-break asks which.
 * Trying those next to the break item in the list is quicker than even one pass over the others.
 */
final class QuickFill {
    private static final int STEPS_PER_STATE = 16;
    private static final long MAX_STEPS = 200_000;

    private QuickFill() {}

    /** Takes the whole board, and returns whether the incumbent now has a best set. */
    static boolean reachesTheBound(Subproblem whole, Tuning tuning) {
        Knapsack items = whole.items;
        if (items.breaksTies()) {
            return false;
        }
        int[] nearest = freeNearTheBreak(whole, tuning.minFreeItems());
        long unit = Products.commonDivisor(nearest.length, i -> items.cost(nearest[i]));
        long neverFilled = (items.arrows() - whole.start.cost()) % unit;
        if (nearest.length <= tuning.minFreeItems() / 3
                || neverFilled * whole.relaxation.costMultiplier >= items.gainStep()) {
            return false;
        }
        // Each state is paired with each waiting item, and it takes about as many pairs as a cost has units.
        long pairs = items.cost(items.breakItem()) / unit;
        int[] free = freeNearTheBreak(whole, tuning.minFreeItems() + (int) Math.sqrt((double) pairs));
        long steps = tuning.firstSlice() + STEPS_PER_STATE * (free.length + pairs / free.length);
        Subproblem part = whole.part(new int[0], free);
        tuning.expandingCore(part, new Candidates(part)).advance(Math.min(MAX_STEPS, steps));
        return whole.incumbent.isProved();
    }

    private static int[] freeNearTheBreak(Subproblem whole, int reach) {
        int pivot = whole.items.breakItem();
        int[] near = Arrays.copyOfRange(
                whole.open, Math.max(0, pivot - reach), pivot + Math.min(whole.open.length - pivot, reach));
        return whole.relaxation.within(near, -1, 0);
    }
}
