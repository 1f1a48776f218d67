package dev.archery.strategies.dp;

import dev.archery.knapsack.ItemSet;
import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.bound.Subproblem.Goal;
import dev.archery.strategies.dp.search.Ints;
import dev.archery.strategies.dp.search.Search;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A short cut for boards on which very many sets are as good as the bound allows, so that only the tie-break is hard.
 *
 * <p>Its goal is the best gain and cost that the bound allows. By ascending rank, it takes every item that leaves
 * that goal within reach, until half of the gap is gone. That closes many items, and it does the same again with the
 * rest. If the smallest subproblem that is left has a set that reaches the goal, no tie could hold a smaller rank. If not, it
 * tries the subproblem before. If none has, the goal is refuted, and it goes on to the next best one.
 */
final class SmallestRanksFirst implements Search {
    /** A subproblem in which all items below some rank are settled. */
    private record Stage(Subproblem problem, long firstOpenRank) {}

    private final Subproblem whole;
    private final int minTiedItems;
    private final Function<Subproblem, Search> solver;
    private final Deque<Stage> stages = new ArrayDeque<>();
    private Goal goal;
    private int goalsLeft;
    private @Nullable Search search;

    SmallestRanksFirst(Subproblem whole, int minTiedItems, int maxGoals, Function<Subproblem, Search> solver) {
        this.whole = whole;
        this.minTiedItems = minTiedItems;
        this.solver = solver;
        goal = cheapestGoal(whole.bound());
        // Where costs are not charged, the bound says nothing of the cost.
        goalsLeft = whole.relaxation.costMultiplier > 0 && whole.open.length >= minTiedItems ? maxGoals : 0;
    }

    @Override
    public Status advance(long steps) {
        while (goalsLeft > 0) {
            if (!whole.incumbent.isMatchedBy(goal.cost(), goal.gain())) {
                return Status.SOLVED;
            }
            if (search == null) {
                if (stages.isEmpty()) {
                    dive();
                    // With no item taken, this would only do again what the plain search does.
                    if (stages.size() == 1) {
                        break;
                    }
                }
                search = Search.allOf(List.of(solver.apply(stages.element().problem)));
            }
            Status status = search.advance(steps);
            if (status != Status.SOLVED || isIncumbentAsGoodAs(stages.pop())) {
                return status;
            }
            search = null;
            if (stages.isEmpty()) {
                goalsLeft--;
                goal = goal.cost() < whole.items.arrows()
                        ? Goal.exactly(goal.gain(), goal.cost() + 1)
                        : cheapestGoal(goal.gain() - whole.relaxation.gainStep);
            }
        }
        return Status.ABANDONED;
    }

    /**
     * No set that reaches the goal has smaller ranks than those that the stage has settled. So the stages before it hold
     * nothing better if the incumbent does as well on those items. It may come from a search of other sets, and so
     * differ in any item, even one that is closed here.
     */
    private boolean isIncumbentAsGoodAs(Stage stage) {
        ItemSet best = whole.incumbent.best();
        if (!goal.isReachedBy(best.cost(), best.gain())) {
            return false;
        }
        long decidingRank = stage.firstOpenRank;
        boolean isAsGood = true;
        for (int item = 0; item < whole.items.size(); item++) {
            if (best.holds(item) != stage.problem.start.holds(item) && whole.items.rank(item) < decidingRank) {
                decidingRank = whole.items.rank(item);
                isAsGood = best.holds(item);
            }
        }
        return isAsGood;
    }

    /** Returns the least cost at which the bound allows a gain. */
    private Goal cheapestGoal(long gain) {
        long tooFew = -1;
        long enough = whole.items.arrows();
        while (enough - tooFew > 1) {
            long middle = tooFew + (enough - tooFew) / 2;
            if (whole.relaxation.gap(gain, middle) >= 0) {
                enough = middle;
            } else {
                tooFew = middle;
            }
        }
        return Goal.exactly(gain, enough);
    }

    private void dive() {
        Subproblem first = whole.aimedAt(goal).reduced();
        for (Stage stage = new Stage(first, 0); stage != null; stage = withSmallestRanksTaken(stage.problem)) {
            stages.push(stage);
            whole.incumbent.step(stage.problem.open.length);
        }
    }

    /** Stops at a free item, of which any number could be taken. Returns null if nothing was taken before that. */
    private @Nullable Stage withSmallestRanksTaken(Subproblem problem) {
        if (problem.open.length < minTiedItems || problem.hasOnlyFreeItems()) {
            return null;
        }
        int[] open = problem.items.sorted(problem.open, problem.items::rank);
        double gap = problem.gap();
        double spent = 0;
        Ints taken = new Ints();
        int settled = 0;
        for (; settled < open.length && spent <= gap / 2; settled++) {
            int item = open[settled];
            if (!problem.start.holds(item)) {
                double reducedCost = problem.relaxation.reducedCost(item);
                if (reducedCost == 0) {
                    break;
                }
                if (spent + reducedCost <= gap) {
                    spent += reducedCost;
                    taken.add(item);
                }
            }
        }
        if (taken.size() == 0) {
            return null;
        }
        Subproblem rest = problem.part(taken.toArray(), Arrays.copyOfRange(open, settled, open.length));
        return new Stage(rest.reduced(), problem.items.rank(open[settled - 1]) + 1);
    }
}
