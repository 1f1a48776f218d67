package dev.archery.strategies.dp;

import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * What a {@link Search} is given: the sets that come of flipping some <em>open</em> items in a start set, a bound on
 * them, and a goal. All other items stay as they are.
 */
final class Core {
    final Relaxation relaxation;
    final Knapsack items;
    final Incumbent incumbent;
    final ItemSet start;

    /** That of the flips by which the start set differs from the relaxation's base. No open item is among them. */
    final double reducedCost;

    /** How many more {@linkplain Relaxation#isCounted counted} items the start set has than the base. */
    final int extraItems;

    final int[] open;
    private final Supplier<Goal> goal;

    private Core(
            Relaxation relaxation,
            Incumbent incumbent,
            Supplier<Goal> goal,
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

    /** Returns the core of all sets, whose goal is to match the incumbent. */
    static Core whole(Knapsack items, Incumbent incumbent) {
        Supplier<Goal> goal = () -> Goal.toMatch(items, incumbent.best());
        return new Core(Relaxation.ofTheBreakItem(items), incumbent, goal, items.greedy(), 0, 0, items.items());
    }

    /** Returns the same sets under another bound, whose base must be one of them. */
    Core boundedBy(Relaxation other) {
        return new Core(other, incumbent, goal, other.base, 0, 0, open);
    }

    Core aimedAt(Goal fixed) {
        return new Core(relaxation, incumbent, () -> fixed, start, reducedCost, extraItems, open);
    }

    /** Returns the part of this core in which some open items are flipped, and only certain others are still open. */
    Core part(int[] flipped, int[] stillOpen) {
        double sum = reducedCost;
        int extra = extraItems;
        for (int item : flipped) {
            sum += relaxation.reducedCost(item);
            extra += Relaxation.isCounted(items.cost(item)) ? Long.signum(flipCost(item)) : 0;
        }
        return new Core(relaxation, incumbent, goal, start.flip(flipped), sum, extra, stillOpen);
    }

    /** Closes the items whose flip alone would put the goal out of reach. The literature calls that reduction. */
    Core reduced() {
        return new Core(
                relaxation, incumbent, goal, start, reducedCost, extraItems, relaxation.within(open, -1, gap()));
    }

    /** Returns the goal as it is now. Any search may have raised it since the last call. */
    Goal goal() {
        return goal.get();
    }

    /** Returns what the reduced costs of more flips may add up to. It is negative if the goal is out of reach. */
    double gap() {
        return goal().gap(relaxation) - reducedCost;
    }

    boolean hasOnlyFreeItems() {
        return Arrays.stream(open).allMatch(item -> relaxation.reducedCost(item) == 0);
    }

    long bound() {
        return relaxation.bound(reducedCost);
    }

    /** Returns the start set with these items given back. */
    ItemSet startWithout(int[] some) {
        int[] held = new int[some.length];
        int count = 0;
        for (int item : some) {
            held[count] = item;
            count += start.holds(item) ? 1 : 0;
        }
        return start.flip(Arrays.copyOf(held, count));
    }

    long flipCost(int item) {
        return start.holds(item) ? -items.cost(item) : items.cost(item);
    }

    long flipGain(int item) {
        return start.holds(item) ? -items.gain(item) : items.gain(item);
    }
}
