package dev.archery.strategies.dp.bound;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.Products;
import java.util.Arrays;

/**
 * A Lagrangian relaxation: in place of the capacity, each unit of cost is charged a multiplier. A limit on the number
 * of items can be replaced by a charge for each item in the same way.
 *
 * <p>The <em>base</em> is the set of items that gain more than they are charged. To <em>flip</em> an item is to give it
 * back if it is in the base, or to take it if not. Its <em>reduced cost</em> is the difference between its gain and its
 * charge, and it is <em>free</em> if that is 0. Every set gains at most what the base does, plus the charge for the cost
 * that it spends beyond the base, less the reduced costs of its flips. So a set can reach a goal only if those
 * reduced costs add up to no more than the <em>gap</em> between the bound and the goal.
 *
 * <p>Multipliers are {@code double}s for speed. Gaps are rounded up by more than all errors together, so rounding can
 * only keep a set in the search, and sets themselves are compared in whole numbers.
 */
public final class Relaxation {
    /** Well above the error of the few operations that make a reduced cost, as a share of the numbers in them. */
    private static final double NOISE = 0x1p-48;

    /** Well above the error of adding up a million reduced costs, as a share of their sum. */
    private static final double DRIFT = 0x1p-30;

    /**
     * The sets for which the bound holds, by their number of {@linkplain #isCounted counted} items beside the number in the
     * base.
     */
    public enum Cardinality {
        ANY,
        AT_MOST,
        AT_LEAST,
        EXACTLY
    }

    final Knapsack items;
    final ItemSet base;
    public final double costMultiplier;
    public final double itemMultiplier;
    public final Cardinality cardinality;

    /** The gains of all those sets differ from the base's gain by multiples of this. */
    public final long gainStep;

    private final long minCountedCost;
    private final double scale;
    private final double allowance;

    /**
     * Makes the relaxation in which one item, the pivot, is free.
     *
     * @param minCountedCost the least cost of an item that is charged the item multiplier
     * @param excess the reduced costs of any items that are on the wrong side of the base
     */
    Relaxation(
            Knapsack items,
            ItemSet base,
            double costMultiplier,
            double itemMultiplier,
            long minCountedCost,
            int pivot,
            double excess) {
        this.minCountedCost = minCountedCost;
        this.items = items;
        this.base = base;
        this.costMultiplier = costMultiplier;
        this.itemMultiplier = itemMultiplier;
        cardinality =
                itemMultiplier > 0 ? Cardinality.AT_MOST : itemMultiplier < 0 ? Cardinality.AT_LEAST : Cardinality.ANY;
        gainStep = items.gainStep();
        scale = items.gain(pivot) + Math.abs(itemMultiplier);
        allowance = 2 * excess + 4 * NOISE * (items.totalGain() + items.size() * scale);
    }

    private Relaxation(Relaxation wider, long gainStep) {
        items = wider.items;
        minCountedCost = wider.minCountedCost;
        base = wider.base;
        costMultiplier = wider.costMultiplier;
        itemMultiplier = wider.itemMultiplier;
        cardinality = Cardinality.EXACTLY;
        this.gainStep = gainStep;
        scale = wider.scale;
        allowance = wider.allowance;
    }

    /** Returns this bound for only the sets with as many items as the base, whose gains are multiples of {@code step} apart. */
    Relaxation forTheCountOfTheBase(long step) {
        return new Relaxation(this, step);
    }

    /** Dantzig's bound: a unit of cost is charged what it gains on the break item, so the base is the greedy set. */
    static Relaxation ofTheBreakItem(Knapsack items) {
        int pivot = items.breakItem();
        return new Relaxation(items, items.greedy(), (double) items.gain(pivot) / items.cost(pivot), 0, 0, pivot, 0);
    }

    /** Returns exactly 0 for an item that gains just what it is charged. */
    public double reducedCost(int item) {
        double difference = difference(item);
        return difference > NOISE * (Products.asDouble(items.gain(item)) + scale) ? difference : 0;
    }

    /** Returns those of some items whose reduced cost is above one number and at most another. */
    public int[] within(int[] some, double above, double max) {
        // An item that is free but for rounding gains about its charge, and no cost exceeds the capacity.
        double rough = max + 2 * NOISE * (costMultiplier * items.arrows() + 2 * scale);
        int[] found = new int[Guard.reserve(some.length, Integer.BYTES)];
        int near = 0;
        // Items are distinct, so as many as the board has are all of them. Counting saves a load for each.
        boolean isAll = some.length == items.size();
        for (int i = 0; i < some.length; i++) {
            int item = isAll ? i : some[i];
            found[near] = item;
            // 1 or 0, by the sign. This loop may run over the whole board, and is quicker without a branch.
            near += (int) (~Double.doubleToRawLongBits(rough - difference(item)) >>> 63);
        }
        int count = 0;
        for (int i = 0; i < near; i++) {
            double reducedCost = reducedCost(found[i]);
            if (reducedCost > above && reducedCost <= max) {
                found[count++] = found[i];
            }
        }
        return Arrays.copyOf(found, count);
    }

    private double difference(int item) {
        long cost = items.cost(item);
        return Math.abs(Products.asDouble(items.gain(item))
                - costMultiplier * Products.asDouble(cost)
                - (isCounted(cost) ? itemMultiplier : 0));
    }

    /** Says whether a limit on the number of items applies to one of this cost. */
    public boolean isCounted(long cost) {
        return cost >= minCountedCost;
    }

    /** Returns the most reduced cost that a set can have, if it gains {@code gain} for at most {@code cost}. */
    public double gap(long gain, long cost) {
        double spent = costMultiplier * (cost - base.cost());
        double gained = (double) (gain - base.gain());
        double gap = spent - gained + NOISE * (Math.abs(spent) + Math.abs(gained)) + allowance;
        return gap + DRIFT * Math.abs(gap);
    }

    /** Returns a gain that no affordable set with at least this reduced cost exceeds. */
    public long bound(double reducedCost) {
        double more = Math.floor(gap(base.gain(), items.arrows()) - reducedCost);
        long bound = base.gain() + (long) Math.max((double) -base.gain(), Math.min(more, (double) items.totalGain()));
        return bound - Math.floorMod(bound - base.gain(), gainStep);
    }

    /** Returns the least gain from this one up that a set can have. */
    long roundedUp(long gain) {
        return gainStep == items.gainStep() ? gain : gain + Math.floorMod(base.gain() - gain, gainStep);
    }
}
