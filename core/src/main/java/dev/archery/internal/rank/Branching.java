package dev.archery.internal.rank;

import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Splits the sets of a knapsack into parts, and bounds each in constant time by a Lagrangian relaxation.
 *
 * <p>Give a unit of unused capacity a worth, the multiplier. Taking an item then changes the gain plus the worth of the unused
 * capacity by just the item's reduced cost. So no set of a part improves on its parent by more than the flip that defines the
 * part, plus each later flip that pays. That holds for any multiplier, and every sum here is rounded up.
 *
 * <p>Items with a large reduced cost are fixed first. A part that flips one of them has a poor bound and is seldom solved, and
 * a part that flips a later one has few items left to choose. Last comes the core, whose items could be flipped by a set that
 * ties with the best. They are in the order of the tie-break, so that a tie can be ranked without solving every part.
 */
final class Branching {
    /** The best set of a part, which is all the sets that agree with it before the position {@code firstFree}. */
    record Choice(ItemSet set, int firstFree) {}

    /** More than the relative error of a few operations, and than that of adding up a million positive numbers. */
    private static final double ERROR_OF_A_TERM = 0x1p-50;

    private static final double ROUNDED_UP = 1 + 0x1p-30;

    /** No two gains are further apart. */
    private static final double MAX_DROP = 4e18;

    private final Knapsack items;
    private final double multiplier;

    /** The items in the order in which they are fixed. */
    private final int[] order;

    private final int firstOfTheCore;

    Branching(Knapsack items, ItemSet best) {
        this.items = items;
        int pivot = items.breakItem();
        multiplier = pivot < 0 ? 0 : (double) items.gain(pivot) / items.cost(pivot);
        double gap = 0;
        for (int item = 0; item < items.size(); item++) {
            gap += Math.max(0, worthOfFlipping(item, best));
        }
        double limit = gap;
        IntPredicate isInCore = item -> Math.abs(reducedCost(item)) - error(item) <= limit;
        // The bits of doubles that are not negative sort as they do.
        order = items.sorted(
                items.items(),
                item -> isInCore.test(item)
                        ? items.rank(item)
                        : -1 - (Double.doubleToLongBits(Math.abs(reducedCost(item))) >> 1));
        firstOfTheCore = (int) Arrays.stream(order).filter(isInCore.negate()).count();
    }

    private double reducedCost(int item) {
        return items.gain(item) - multiplier * (double) items.cost(item);
    }

    private double error(int item) {
        return ERROR_OF_A_TERM * (items.gain(item) + multiplier * (double) items.cost(item));
    }

    private double worthOfFlipping(int item, ItemSet set) {
        return (set.holds(item) ? -reducedCost(item) : reducedCost(item)) + error(item);
    }

    /** Splits what is left of a choice's part without it: there is a part for each position that can be the first to differ. */
    List<Part> split(Choice choice) {
        ItemSet parent = choice.set();
        long room = items.arrows() - parent.cost();
        double laterWorth = multiplier * (double) room;
        List<Part> parts = new ArrayList<>();
        for (int position = order.length - 1; position >= choice.firstFree(); position--) {
            int item = order[position];
            double flip = worthOfFlipping(item, parent);
            if (parent.holds(item) || items.cost(item) <= room) {
                parts.add(bounded(parent, position, laterWorth * ROUNDED_UP + flip));
            }
            laterWorth += Math.max(0, flip);
            room += parent.holds(item) ? items.cost(item) : 0;
        }
        return parts;
    }

    /** Takes the most that the change in gain and the worth of the unused capacity can add up to. */
    private Part bounded(ItemSet parent, int flipped, double maxWorth) {
        long step = items.gainStep();
        long change = Math.min(0, Math.floorDiv((long) Math.floor(Math.max(maxWorth, -MAX_DROP)), step) * step);
        double unused =
                multiplier == 0 ? Double.POSITIVE_INFINITY : (maxWorth - (double) change) / multiplier * ROUNDED_UP;
        long minCost = items.arrows() - (long) Math.min(unused, 2.0 * items.arrows());
        boolean isInCore = items.breaksTies() && flipped >= firstOfTheCore;
        if (change == 0) {
            // A tie that took a further item of the core would beat the parent, which is the best of them all.
            boolean mayTie = !isInCore || parent.holds(order[flipped]);
            minCost = Math.max(minCost, parent.cost() + (mayTie ? 0 : 1));
        }
        return new Part(parent, flipped, isInCore, parent.gain() + change, minCost);
    }

    Choice bestOf(Part part, Lawler.Solver solver) {
        int[] free = Arrays.copyOfRange(order, part.flipped() + 1, order.length);
        Arrays.sort(free);
        ItemSet fixed = part.parent()
                .flip(Arrays.stream(free).filter(part.parent()::holds).toArray())
                .flip(order[part.flipped()]);
        return new Choice(fixed.flip(solver.bestOf(free, items.arrows() - fixed.cost())), part.flipped() + 1);
    }
}
