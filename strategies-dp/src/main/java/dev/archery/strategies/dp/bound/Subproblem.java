package dev.archery.strategies.dp.bound;

import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.Products;
import dev.archery.strategies.dp.bound.Relaxation.Cardinality;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a search is given: the sets that come of flipping some <em>open</em> items in a start set, a bound on
 * them, and a goal. All other items stay as they are.
 */
public final class Subproblem {
    /**
     * What a set must reach in order to matter: this gain for no more than this cost, or else more gain for no more than
     * {@code maxCost}.
     */
    public record Goal(long gain, long cost, long maxCost) {
        static Goal toMatch(Knapsack items, ItemSet rival) {
            return new Goal(rival.gain(), items.mostCostToMatch(rival), items.arrows());
        }

        /** For where it is known that nothing does better. */
        public static Goal exactly(long gain, long cost) {
            return new Goal(gain, cost, cost);
        }

        public boolean isReachedBy(long setCost, long setGain) {
            return setGain >= gain && setCost <= (setGain == gain ? cost : maxCost);
        }

        double gap(Relaxation relaxation) {
            long min = relaxation.roundedUp(gain);
            return min > gain
                    ? relaxation.gap(min, maxCost)
                    : Math.max(relaxation.gap(gain, cost), relaxation.gap(gain + relaxation.gainStep, maxCost));
        }
    }

    public final Relaxation relaxation;
    public final Knapsack items;
    public final Incumbent incumbent;
    public final ItemSet start;

    /** The total reduced cost of the flips by which the start set differs from the relaxation's base. No open item is among them. */
    public final double reducedCost;

    /** How many more {@linkplain Relaxation#isCounted counted} items the start set has than the base. */
    public final int extraItems;

    public final int[] open;

    /** It is null where the goal is to match the incumbent. */
    private final @Nullable Goal goal;

    private Subproblem(
            Relaxation relaxation,
            Incumbent incumbent,
            @Nullable Goal goal,
            ItemSet start,
            double reducedCost,
            int extraItems,
            int[] open) {
        this.relaxation = relaxation;
        this.items = relaxation.items;
        this.incumbent = incumbent;
        this.goal = goal;
        this.start = start;
        this.reducedCost = reducedCost;
        this.extraItems = extraItems;
        this.open = open;
    }

    /** Returns the subproblem of all sets, whose goal is to match the incumbent. */
    public static Subproblem whole(Knapsack items, Incumbent incumbent) {
        return new Subproblem(Relaxation.ofTheBreakItem(items), incumbent, null, items.greedy(), 0, 0, items.items());
    }

    /** Returns the same sets under another bound, whose base must be one of them. */
    Subproblem boundedBy(Relaxation other) {
        return new Subproblem(other, incumbent, goal, other.base, 0, 0, open);
    }

    public Subproblem aimedAt(Goal fixed) {
        return new Subproblem(relaxation, incumbent, fixed, start, reducedCost, extraItems, open);
    }

    /** Returns the part of this subproblem in which some open items are flipped, and only certain others are still open. */
    public Subproblem part(int[] flipped, int[] stillOpen) {
        double sum = reducedCost;
        int extra = extraItems;
        for (int item : flipped) {
            sum += relaxation.reducedCost(item);
            extra += relaxation.isCounted(items.cost(item)) ? Long.signum(flipCost(item)) : 0;
        }
        return new Subproblem(relaxation, incumbent, goal, start.flip(flipped), sum, extra, stillOpen);
    }

    /** Closes the items whose flip alone would put the goal out of reach. The literature calls that reduction. */
    public Subproblem reduced() {
        return new Subproblem(
                relaxation, incumbent, goal, start, reducedCost, extraItems, relaxation.within(open, -1, gap()));
    }

    /** Returns the goal as it is now. Any search may have raised it since the last call. */
    public Goal goal() {
        return goal != null ? goal : Goal.toMatch(items, incumbent.best());
    }

    /** Returns what the reduced costs of more flips may add up to. It is negative if the goal is out of reach. */
    public double gap() {
        return goal().gap(relaxation) - reducedCost;
    }

    public boolean hasOnlyFreeItems() {
        int index = 0;
        while (index < open.length && relaxation.reducedCost(open[index]) == 0) {
            index++;
        }
        return index == open.length;
    }

    /**
     * Returns whether some free items lie exactly on one rising line. Their reduced costs say so only up to rounding.
     */
    public boolean areOnARisingLine(int[] free) {
        if (free.length < 2) {
            return false;
        }
        boolean throughOrigin = relaxation.cardinality == Cardinality.ANY;
        long fromCost = throughOrigin ? 0 : items.cost(free[0]);
        long fromGain = throughOrigin ? 0 : items.gain(free[0]);
        long run = 0;
        long rise = 0;
        for (int item : free) {
            long moreCost = items.cost(item) - fromCost;
            long moreGain = items.gain(item) - fromGain;
            if (Products.compare(moreGain, run, moreCost, rise) != 0
                    || !(throughOrigin || relaxation.isCounted(items.cost(item)))) {
                return false;
            }
            if (run == 0 && rise == 0) {
                run = moreCost;
                rise = moreGain;
            }
        }
        return Long.signum(run) * Long.signum(rise) > 0;
    }

    /** Returns parts with tighter bounds, for fewer items and for more, or none where counts say nothing. */
    public List<Subproblem> splitByCount() {
        return CardinalityBound.split(this);
    }

    /** Does the same by the number of large items alone. */
    public List<Subproblem> splitByLargeItems() {
        return CardinalityBound.splitByLargeItems(this);
    }

    /** Returns a part for each of up to {@code maxCounts} counts of items, or none unless the gains lie a large step apart. */
    public List<Subproblem> splitByEachCount(int maxCounts) {
        return CardinalityBound.splitByEachCount(this, maxCounts);
    }

    public long bound() {
        return relaxation.bound(reducedCost);
    }

    /** Returns the start set with these items given back. */
    public ItemSet startWithout(int[] some) {
        int[] held = new int[some.length];
        int count = 0;
        for (int item : some) {
            held[count] = item;
            count += start.holds(item) ? 1 : 0;
        }
        return start.flip(Arrays.copyOf(held, count));
    }

    public long flipCost(int item) {
        return start.holds(item) ? -items.cost(item) : items.cost(item);
    }

    public long flipGain(int item) {
        return start.holds(item) ? -items.gain(item) : items.gain(item);
    }
}
