package dev.archery.strategies.dp;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Products;
import dev.archery.strategies.dp.Relaxation.Cardinality;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalInt;

/**
 * The choice among free items, as a subset-sum problem: the largest total of costs within a capacity and, of all ways
 * to make that total, the one with the earliest places. Places run from the lowest ring up. Costs and totals are
 * counted in units of the costs' greatest common divisor.
 */
final class SubsetSum {
    final long[] costs;

    /** For each place, and for the end, the sum of the costs before it. */
    final long[] costBefore;

    /** It is negative if the other items alone cost too much. */
    final long capacity;

    /** The first place that does not fit after all before it, or the number of places if they all fit. */
    final int breakPlace;

    final long largestCost;
    final int distinctCosts;

    /** How many items must be chosen, where the bound depends on that. */
    final OptionalInt count;

    private final Core core;
    private final ItemSet others;
    private final long unit;

    /** The core's open items must all be free, lie on one rising line, and be in order from the lowest ring up. */
    SubsetSum(Core core) {
        this(core, core.goal().mostCost());
    }

    private SubsetSum(Core core, long arrows) {
        this.core = core;
        int[] free = core.open;
        others = core.startWithout(free);
        unit = Products.commonDivisor(free.length, place -> core.items.cost(free[place]));
        capacity = Math.floorDiv(arrows - others.cost(), unit);
        count = core.relaxation.cardinality == Cardinality.ANY
                ? OptionalInt.empty()
                : OptionalInt.of(core.start.count() - others.count() - core.extraItems);
        costs = new long[Guard.reserve(free.length, 2 * Long.BYTES)];
        costBefore = new long[free.length + 1];
        long largest = 1;
        int distinct = 0;
        for (int place = 0; place < free.length; place++) {
            long cost = core.items.cost(free[place]);
            costs[place] = unit == 1 ? cost : cost / unit;
            costBefore[place + 1] = costBefore[place] + costs[place];
            largest = Math.max(largest, costs[place]);
            distinct += place > 0 && costs[place] == costs[place - 1] ? 0 : 1;
        }
        largestCost = largest;
        distinctCosts = distinct;
        breakPlace = lastPlaceWithin(capacity);
    }

    int size() {
        return costs.length;
    }

    /** Returns whether any count will do, and some but not all of the places fit. */
    boolean isPlain() {
        return count.isEmpty() && breakPlace >= 0 && breakPlace < size();
    }

    /** Returns the last place before which the costs add up to no more than this, or -1 for a negative total. */
    int lastPlaceWithin(long total) {
        int found = Arrays.binarySearch(costBefore, total);
        return found >= 0 ? found : -found - 2;
    }

    /** Returns the problem that is left if one place is left out, all before it are taken, and this is the total. */
    SubsetSum after(int leftOut, long total) {
        int[] flipped = flipsFor(placesBefore(leftOut), leftOut + 1);
        Core rest = core.part(flipped, Arrays.copyOfRange(core.open, leftOut + 1, size()));
        return new SubsetSum(rest, others.cost() + total * unit);
    }

    /** Returns a total below which no choice reaches the goal. */
    long leastTotal() {
        Goal goal = core.goal();
        double spare = core.relaxation.gap(goal.gain(), goal.mostCost()) - core.reducedCost;
        long most = Math.floorDiv(goal.mostCost() - others.cost(), unit);
        return most - (long) Math.min((double) most, 1.01 * spare / core.relaxation.arrowMultiplier / unit + 1);
    }

    /** Returns a bit for each place before this one. */
    static BitSet placesBefore(int end) {
        BitSet places = new BitSet();
        places.set(0, end);
        return places;
    }

    void offer(BitSet chosen) {
        core.incumbent.offer(core.start.flip(flipsFor(chosen, size())));
    }

    /** Returns the items before a place in which a choice differs from the start set. */
    private int[] flipsFor(BitSet chosen, int end) {
        int[] flipped = new int[end];
        int flips = 0;
        for (int place = 0; place < end; place++) {
            flipped[flips] = core.open[place];
            flips += chosen.get(place) != core.start.holds(core.open[place]) ? 1 : 0;
        }
        return Arrays.copyOf(flipped, flips);
    }

    /** Counts work, and gives up if the search is no longer wanted. */
    void step(long steps) {
        core.incumbent.step(steps);
    }
}
