package dev.archery.strategies.dp;

import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;

/**
 * A bound, in the form of a price for each arrow and for each ring.
 *
 * <p>The <em>base</em> is the set of items that gain more than their price. To <em>flip</em> an item is to give it
 * back if it is in the base, or to take it if not. Its <em>penalty</em> is the difference between its gain and its
 * price. Every set gains at most what the base does, plus the price of the arrows that it spends beyond it, less the
 * penalties of its flips. So a set that is to reach a goal has only a <em>budget</em> for penalties.
 *
 * <p>Prices are {@code double}s for speed. Budgets are rounded up by more than all errors together, so rounding can only
 * keep a set in the search, and sets themselves are compared in whole numbers.
 */
final class Prices {
    /** Well above the error of the few operations that make a penalty, as a share of the numbers in them. */
    private static final double NOISE = 0x1p-48;

    /** Well above the error of adding up a million penalties, as a share of their sum. */
    private static final double DRIFT = 0x1p-30;

    final Knapsack items;
    final ItemSet base;
    final double perArrow;

    /** Above 0 only for sets with no more items than the base, and below 0 only for sets with no fewer. */
    final double perRing;

    private final double scale;
    private final double allowance;

    /** The {@code excess} is the penalties of any items that are on the wrong side of the base. */
    Prices(Knapsack items, ItemSet base, double perArrow, double perRing, long pivotGain, double excess) {
        this.items = items;
        this.base = base;
        this.perArrow = perArrow;
        this.perRing = perRing;
        scale = pivotGain + Math.abs(perRing);
        allowance = 2 * excess + 4 * NOISE * (items.totalGain() + items.size() * scale);
    }

    /** The greedy bound: arrows cost what they gain on the break item, and rings cost nothing. */
    static Prices ofTheBreakItem(Knapsack items) {
        long gain = items.gain(items.breakItem());
        return new Prices(items, items.greedy(), (double) gain / items.cost(items.breakItem()), 0, gain, 0);
    }

    /** Returns exactly 0 for an item that gains just its price. */
    double penalty(int item) {
        double gain = (double) items.gain(item);
        double penalty = Math.abs(gain - perArrow * items.cost(item) - perRing);
        return penalty > NOISE * (gain + scale) ? penalty : 0;
    }

    /** Returns the most penalty that a set can have, if it gains so much for no more than so many arrows. */
    double budget(long gain, long cost) {
        double spent = perArrow * (cost - base.cost());
        double gained = (double) (gain - base.gain());
        double budget = spent - gained + NOISE * (Math.abs(spent) + Math.abs(gained)) + allowance;
        return budget + DRIFT * Math.abs(budget);
    }

    /** Returns a gain that no affordable set with at least this penalty exceeds. */
    long bound(double penalty) {
        double more = Math.floor(budget(base.gain(), items.arrows()) - penalty);
        long bound = base.gain() + (long) Math.max((double) -base.gain(), Math.min(more, (double) items.totalGain()));
        return bound - Math.floorMod(bound, items.gainStep());
    }
}
