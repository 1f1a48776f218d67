package dev.archery.strategies.dp;

import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * A short cut for boards on which very many sets are as good as the bound allows, so that only the tie-break is hard.
 *
 * <p>It takes the best gain and cost that the bound allows for its goal, and grants the tie-break its wishes: from the
 * lowest ring up, it takes every ring that leaves the goal within reach, until half of the budget is gone. That closes
 * many items, and it does the same again with the rest. If the smallest core that is left has a set that reaches the
 * goal, no tie could hold a lower ring. If not, it tries the core before. If none has, the goal is refuted, and the next
 * best one has its turn. The search can be paused.
 */
final class LowestRingsFirst {
    /** If the bound is off by more goals than this, few sets are tied at it. */
    private static final int MOST_GOALS = 4;

    private final Core whole;
    private final Incumbent incumbent;
    private final Tuning tuning;
    private final Deque<Core> cores = new ArrayDeque<>();
    private Goal goal;
    private int goals;
    private @Nullable CoreSearch search;

    LowestRingsFirst(Core whole, Incumbent incumbent, Tuning tuning) {
        this.whole = whole;
        this.incumbent = incumbent;
        this.tuning = tuning;
        goal = cheapestGoal(whole.prices.bound(0));
        // Where arrows are free, the bound says nothing of the cost.
        goals = whole.prices.perArrow > 0 && whole.open.length >= tuning.fewestTied() ? 0 : MOST_GOALS;
    }

    /** Goes on for about so many steps, and returns whether the incumbent has been offered the core's best set. */
    boolean advance(long steps) {
        while (goals < MOST_GOALS) {
            if (!incumbent.isMatchedBy(goal.cost(), goal.gain())) {
                return true;
            }
            if (search == null) {
                if (cores.isEmpty()) {
                    grantWishes();
                }
                search = new CoreSearch(cores.pop(), goal, incumbent, tuning);
            }
            if (!search.advance(steps)) {
                return false;
            }
            if (search.reachedGoal()) {
                return true;
            }
            search = null;
            if (cores.isEmpty()) {
                goals++;
                goal = goal.cost() < whole.items.arrows()
                        ? Goal.exactly(goal.gain(), goal.cost() + 1)
                        : cheapestGoal(goal.gain() - whole.items.gainStep());
            }
        }
        return false;
    }

    /** Returns the least cost at which the bound allows a gain. */
    private Goal cheapestGoal(long gain) {
        long tooFew = -1;
        long enough = whole.items.arrows();
        while (enough - tooFew > 1) {
            long middle = tooFew + (enough - tooFew) / 2;
            if (whole.prices.budget(gain, middle) >= 0) {
                enough = middle;
            } else {
                tooFew = middle;
            }
        }
        return Goal.exactly(gain, enough);
    }

    private void grantWishes() {
        for (Core core = whole.narrowedTo(goal); core != null; core = withLowestTaken(core)) {
            cores.push(core);
            incumbent.step(core.open.length);
        }
    }

    /** Stops at a free item, of which any number could be taken. Returns null if nothing was taken before that. */
    private @Nullable Core withLowestTaken(Core core) {
        if (core.open.length < tuning.fewestTied()) {
            return null;
        }
        int[] open = core.items.sorted(core.open, core.items::rank);
        double budget = core.budget(goal);
        double spent = 0;
        int[] taken = new int[open.length];
        int count = 0;
        int settled = 0;
        for (; settled < open.length && spent <= budget / 2; settled++) {
            int item = open[settled];
            if (!core.start.holds(item)) {
                double penalty = core.prices.penalty(item);
                if (penalty == 0) {
                    break;
                }
                if (spent + penalty <= budget) {
                    spent += penalty;
                    taken[count++] = item;
                }
            }
        }
        if (count == 0) {
            return null;
        }
        ItemSet start = core.start.flip(Arrays.copyOf(taken, count));
        return new Core(core.prices, start, core.penalty + spent, Arrays.copyOfRange(open, settled, open.length))
                .narrowedTo(goal);
    }
}
