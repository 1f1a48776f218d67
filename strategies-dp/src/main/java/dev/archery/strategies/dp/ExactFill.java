package dev.archery.strategies.dp;

import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.Products;
import dev.archery.strategies.dp.Relaxation.Cardinality;
import dev.archery.strategies.dp.Search.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Solves a core in which many items are free, so that no bound can decide between them. Their gain is a straight line
 * in their cost, so the best choice of them is a {@link SubsetSum}.
 *
 * <p>That is solved first with no other item flipped. Mostly the result closes the gap. If the gap still allows a few
 * combinations of other flips, it is solved again for each. If it allows many, the search is abandoned.
 */
final class ExactFill {
    private ExactFill() {}

    /**
     * Returns whether the free items lie exactly on one rising line. Their reduced costs say so only up to rounding.
     */
    static boolean appliesTo(Core core, int[] free) {
        if (free.length < 2) {
            return false;
        }
        Knapsack items = core.items;
        boolean throughOrigin = core.relaxation.cardinality == Cardinality.ANY;
        long fromCost = throughOrigin ? 0 : items.cost(free[0]);
        long fromGain = throughOrigin ? 0 : items.gain(free[0]);
        long run = 0;
        long rise = 0;
        for (int item : free) {
            long moreCost = items.cost(item) - fromCost;
            long moreGain = items.gain(item) - fromGain;
            if (Products.compare(moreGain, run, moreCost, rise) != 0
                    || !(throughOrigin || Relaxation.isCounted(items.cost(item)))) {
                return false;
            }
            if (run == 0 && rise == 0) {
                run = moreCost;
                rise = moreGain;
            }
        }
        return Long.signum(run) * Long.signum(rise) > 0;
    }

    /** Takes the free items from the lowest ring up, to which it must {@linkplain #appliesTo apply}. */
    static Search of(Core core, int[] free, int mostCombinations, Function<SubsetSum, Search> solver) {
        Function<Core, Search> fill = part ->
                new Deferred(0, () -> part.gap() < 0 ? Search.ended(Status.SOLVED) : solver.apply(new SubsetSum(part)));
        return new AllOf(List.of(
                fill.apply(core.part(new int[0], free)),
                new Deferred(0, () -> withOtherFlips(core, free, mostCombinations, fill))));
    }

    private static Search withOtherFlips(Core core, int[] free, int mostCombinations, Function<Core, Search> fill) {
        Relaxation relaxation = core.relaxation;
        double gap = core.gap();
        boolean hasOtherCounts =
                relaxation.cardinality == Cardinality.AT_MOST || relaxation.cardinality == Cardinality.AT_LEAST;
        // A set with one item more or fewer than the base is as far from the bound as an item is charged.
        if (hasOtherCounts && Math.abs(relaxation.itemMultiplier) <= gap) {
            return Search.ended(Status.ABANDONED);
        }
        List<Core> parts = new ArrayList<>(List.of(core.part(new int[0], free)));
        for (int item : free.length == core.open.length ? new int[0] : relaxation.within(core.open, 0, gap)) {
            for (Core part : List.copyOf(parts)) {
                if (relaxation.reducedCost(item) <= part.gap()) {
                    parts.add(part.part(new int[] {item}, free));
                }
            }
            if (parts.size() > mostCombinations) {
                return Search.ended(Status.ABANDONED);
            }
        }
        return new AllOf(parts.stream().skip(1).map(fill).toList());
    }
}
