package dev.archery.strategies.dp;

import dev.archery.internal.Greedy;
import dev.archery.internal.Knapsack;
import dev.archery.internal.Packer;
import dev.archery.internal.SubsetSum;

/**
 * Dynamic programming on any board, after Pisinger's minknap, with the tie-break added.
 *
 * <p>The best set differs from the greedy one in few items, and those lie near the break item in ratio order. So the
 * search starts from the greedy set and grows a <em>core</em> outward from the break item. Each item that joins may be
 * <em>flipped</em>: taken if it lies after the break, given back if it lies before. Costs and gains in this package are
 * counted from those of the greedy set, and so may be negative.
 */
final class ExpandingCore {
    static final Packer PACKER = (items, greedy) -> new ExpandingCore(items, greedy).takeBest();

    /** Ties have begun to swamp the search when this many states are alive. */
    private static final int CROWDED = 1_000;

    private final Knapsack items;
    private final Greedy greedy;
    private final int breakItem;
    private final Bound bound;
    private final Frontier taken;
    private final Frontier conceded;

    private ExpandingCore(Knapsack items, Greedy greedy) {
        this.items = items;
        this.greedy = greedy;
        breakItem = greedy.breakItem();
        items.takeFirst(breakItem);
        bound = new Bound(items, greedy);
        taken = Frontier.before(items, greedy, bound);
        conceded = Frontier.after(items, greedy, bound);
    }

    private void takeBest() {
        if (fillAtBreakRatio()) {
            return;
        }
        States states = new States(items, breakItem, bound);
        int firstTwin = taken.skipTwinsOf(breakItem) + 1;
        int afterTwins = conceded.skipTwinsOf(breakItem);
        bound.lookAhead(taken, conceded);
        states.startWithTwins(firstTwin, afterTwins);
        boolean guessed = false;
        while (taken.hasNext() || conceded.hasNext()) {
            expand(taken, states);
            expand(conceded, states);
            if (!guessed && states.size() > CROWDED) {
                guessed = true;
                if (CountBound.reachesTheBound(items) || LowestRingsFirst.reachesTheBound(items, greedy)) {
                    return;
                }
            }
        }
        states.markBest();
    }

    private void expand(Frontier side, States states) {
        if (side.hasNext()) {
            int item = side.next();
            if (side.isOpen(item)) {
                bound.lookAhead(taken, conceded);
                if (!states.flip(item)) {
                    side.neverFlipped(item);
                }
            }
        }
    }

    /**
     * Where many items share the break item's ratio, no bound can choose among them, but a bitset can. If they spend
     * the arrows so nearly that the rest could gain nothing, flipping any other item would only lose.
     */
    private boolean fillAtBreakRatio() {
        int from = taken.endOfRatio(breakItem) + 1;
        int to = conceded.endOfRatio(breakItem);
        long arrows = greedy.slack();
        for (int item = from; item < breakItem; item++) {
            arrows += items.cost(item);
        }
        // With fewer sets than totals, listing the sets is cheaper than the bitset, and few totals are reached.
        if (to - from < Long.SIZE - Long.numberOfLeadingZeros(arrows)
                || greedy.couldGain(arrows % items.costDivisor(from, to), items.gainStep())) {
            return false;
        }
        SubsetSum fill = SubsetSum.of(items, from, to, arrows);
        if (fill == null || greedy.couldGain(fill.unspent(), items.gainStep())) {
            return false;
        }
        fill.take();
        return true;
    }
}
