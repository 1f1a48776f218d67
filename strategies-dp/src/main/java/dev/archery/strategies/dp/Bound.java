package dev.archery.strategies.dp;

import dev.archery.internal.Exact;
import dev.archery.internal.Greedy;
import dev.archery.internal.Knapsack;

/**
 * Knows the cost and gain of the best set so far, and rules out what cannot match it.
 *
 * <p>There are two ways to matter: to gain more with all the arrows, or to gain as much for no more than the best set
 * costs. The second keeps every set that might win the tie-break, and little else.
 */
final class Bound {
    private final Knapsack items;
    private final long slack;
    private final long breakCost;
    private final long breakGain;

    /**
     * How far the cost can stray from the greedy set's. Among more flips than twice the largest cost, some taken and
     * some given back cost the same, and undoing those is better by ratio order. So neither kind passes its square.
     */
    private final long farthest;

    private long bestCost;
    private long bestGain;

    /** Of the two ways to matter, the one that is easier at the break item's ratio. */
    private long easierCost;

    private long easierGain;

    /** The best ratio at which more can still be taken, and the worst at which some can be given back. */
    private long takeCost;

    private long takeGain;
    private long giveCost;
    private long giveGain;

    Bound(Knapsack items, Greedy greedy) {
        this.items = items;
        slack = greedy.slack();
        breakCost = items.cost(greedy.breakItem());
        breakGain = items.gain(greedy.breakItem());
        long largest = items.costCeiling();
        farthest = largest <= Integer.MAX_VALUE ? largest * largest : Long.MAX_VALUE;
        setBest(0, 0);
    }

    /** Returns whether a set is affordable and at least ties with the best so far. */
    boolean matchesBest(long cost, long gain) {
        return gain >= bestGain && cost <= (gain == bestGain ? bestCost : slack);
    }

    void setBest(long cost, long gain) {
        bestCost = cost;
        bestGain = gain;
        boolean moreIsEasier = Exact.atLeast(slack - cost, breakGain, items.gainStep(), breakCost);
        easierCost = moreIsEasier ? slack : cost;
        easierGain = moreIsEasier ? gain + items.gainStep() : gain;
    }

    /** Returns whether one flip could matter, if all that makes up for it came at the break item's ratio. */
    boolean allowsFlip(long cost, long gain) {
        return Exact.atLeast(easierCost - cost, breakGain, easierGain - gain, breakCost);
    }

    /** Learns the ratios of the items next outside the core. Where none is left, nothing can be had at any price. */
    void lookAhead(Frontier taken, Frontier conceded) {
        boolean canTake = conceded.hasNext();
        takeCost = canTake ? items.cost(conceded.peek()) : 1;
        takeGain = canTake ? items.gain(conceded.peek()) : 0;
        boolean canGive = taken.hasNext();
        giveCost = canGive ? items.cost(taken.peek()) : 0;
        giveGain = canGive ? items.gain(taken.peek()) : 1;
    }

    /** Returns whether a set could come to matter by flipping items outside the core. */
    boolean isPromising(long cost, long gain) {
        return (couldReach(slack - cost, bestGain + items.gainStep() - gain)
                        || couldReach(bestCost - cost, bestGain - gain))
                && Math.abs(cost) <= farthest;
    }

    private boolean couldReach(long arrows, long missing) {
        return arrows >= 0
                ? Exact.atLeast(arrows, takeGain, missing, takeCost)
                : Exact.atLeast(arrows, giveGain, missing, giveCost);
    }
}
