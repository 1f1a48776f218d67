package dev.archery.strategies.dp.subsetsum;

import dev.archery.strategies.dp.bound.Relaxation;
import dev.archery.strategies.dp.bound.Relaxation.Cardinality;
import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.search.Search;
import dev.archery.strategies.dp.search.Search.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Solves a subproblem in which many items are free, so that no bound can decide between them. Their gain is a straight line
 * in their cost, so the best choice of them is a {@link SubsetSum}.
 *
 * <p>That is solved first with no other item flipped. Usually the result closes the gap. If the gap still allows a few
 * combinations of other flips, it is solved again for each. If it allows many, the search is abandoned.
 */
public final class ExactFill {
    private ExactFill() {}

    /**
     * Returns the search.
     *
     * @param free the free items by ascending rank, which must lie on one rising line
     * @param maxCombinations how many subset-sum problems it may solve
     * @param stepsBeforeTail how long backtracking goes on before it first makes a table to meet
     */
    public static Search of(Subproblem problem, int[] free, int maxCombinations, long stepsBeforeTail) {
        return of(problem, free, maxCombinations, sum -> allMethods(sum, stepsBeforeTail));
    }

    private static Search allMethods(SubsetSum sum, long stepsBeforeTail) {
        if (!sum.isPlain()) {
            return depthFirst(sum, stepsBeforeTail);
        }
        BalancedFill balanced = new BalancedFill(sum);
        // The bitset is seldom the first to finish, but where it is, balancing can take a hundred times as long.
        return Search.anyOf(
                balanced.followedBy(rest -> depthFirst(rest, stepsBeforeTail)),
                new BitsetFill(balanced::rest).withShare(given -> Search.SMALL),
                balanced);
    }

    /** Backtracking usually succeeds early or not at all. Larger costs get a longer time at the full share. */
    private static Search depthFirst(SubsetSum sum, long stepsBeforeTail) {
        long fullShareSteps = sum.largestCost / 4 + sum.size();
        return new DepthFirstFill(sum, stepsBeforeTail)
                .withShare(given -> given < fullShareSteps ? Search.FULL : Search.SMALL);
    }

    static Search of(Subproblem problem, int[] free, int maxCombinations, Function<SubsetSum, Search> solver) {
        Function<Subproblem, Search> fill = part -> Search.deferred(
                0,
                () -> part.gap() < 0 ? Search.ended(Status.SOLVED) : solver.apply(new FreeItems(part).asSubsetSum()));
        return Search.allOf(List.of(
                fill.apply(problem.part(new int[0], free)),
                Search.deferred(0, () -> withOtherFlips(problem, free, maxCombinations, fill))));
    }

    private static Search withOtherFlips(
            Subproblem problem, int[] free, int maxCombinations, Function<Subproblem, Search> fill) {
        Relaxation relaxation = problem.relaxation;
        double gap = problem.gap();
        boolean hasOtherCounts =
                relaxation.cardinality == Cardinality.AT_MOST || relaxation.cardinality == Cardinality.AT_LEAST;
        // A set with one item more or fewer than the base is as far from the bound as an item is charged.
        if (hasOtherCounts && Math.abs(relaxation.itemMultiplier) <= gap) {
            return Search.ended(Status.ABANDONED);
        }
        List<Subproblem> parts = new ArrayList<>(List.of(problem.part(new int[0], free)));
        for (int item : free.length == problem.open.length ? new int[0] : relaxation.within(problem.open, 0, gap)) {
            for (Subproblem part : List.copyOf(parts)) {
                if (relaxation.reducedCost(item) <= part.gap()) {
                    parts.add(part.part(new int[] {item}, free));
                }
            }
            if (parts.size() > maxCombinations) {
                return Search.ended(Status.ABANDONED);
            }
        }
        return Search.allOf(parts.stream().skip(1).map(fill).toList());
    }
}
