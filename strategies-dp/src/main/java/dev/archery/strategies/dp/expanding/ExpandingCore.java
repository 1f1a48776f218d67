package dev.archery.strategies.dp.expanding;

import dev.archery.knapsack.ItemSet;
import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.bound.Subproblem.Goal;
import dev.archery.strategies.dp.expanding.Candidates.Survey;
import dev.archery.strategies.dp.expanding.States.Pruning;
import dev.archery.strategies.dp.search.Ints;
import dev.archery.strategies.dp.search.Search;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best set of any subproblem, after Pisinger's minknap. The best set differs from the base in few items, and those
 * have small reduced costs. So the items join a table of {@link States} by ascending reduced cost, until the next one is
 * beyond the gap or no state is left. Each item takes time in proportion to the states.
 *
 * <p>Few of the items with large reduced costs fit in the gap together. Once the table is large, they therefore join a
 * second table instead, from the largest down, for as long as that is the smaller. The two meet in the middle.
 */
public final class ExpandingCore implements Search {
    /** What handing out an item and pairing it with the states takes. */
    private static final int STEPS_PER_ITEM = 4;

    /** Looking ahead gets one step in this many. */
    private static final int LOOK_AHEAD_SHARE = 4;

    /** So does the second table, at most. With thousands of items waiting, it would hold up the first, which narrows the gap. */
    private static final int OUTER_SHARE = 4;

    /** What is known before the first survey. */
    private static final Survey UNSURVEYED = new Survey(Integer.MAX_VALUE, 0, 0);

    private final Subproblem problem;
    private final int statesPerItem;
    private final Candidates candidates;
    private final States inner;
    private @Nullable States outer;
    private Survey survey = UNSURVEYED;

    /** The {@link ProximityBound}. It takes a pass over the open items, so it waits for the first survey. */
    private long farthest = Long.MAX_VALUE;

    private Goal goal;
    private double gap;
    private long granted;
    private long spent;
    private long spentOnOuter;
    private long lastSurvey;
    private long nextLookAhead;

    /**
     * Begins with the start set.
     *
     * @param warmUp the steps after which it first looks ahead for a better set
     * @param statesPerItem how many states it must have for each waiting item, before it starts a second table
     */
    public ExpandingCore(Subproblem problem, Candidates candidates, long warmUp, int statesPerItem) {
        this.problem = problem;
        this.candidates = candidates;
        this.statesPerItem = statesPerItem;
        candidates.orderFreeItems();
        inner = new States(problem);
        nextLookAhead = warmUp;
        problem.incumbent.offer(problem.start);
        goal = problem.goal();
    }

    @Override
    public Status advance(long steps) {
        followTheGoal();
        for (granted += steps; inner.size() > 0 && candidates.peek(gap) <= gap; ) {
            States second = outer;
            if (second != null && !candidates.hasLast(gap)) {
                pairWith(second);
                break;
            }
            States growing = second != null && second.size() < inner.size() && OUTER_SHARE * spentOnOuter < spent
                    ? second
                    : inner;
            if (spent + growing.size() + STEPS_PER_ITEM > granted) {
                return Status.PAUSED;
            } else if (spent >= nextLookAhead) {
                lookAhead();
            } else if (isWorthASurvey()) {
                survey();
            } else if (growing == inner) {
                expand(candidates.take());
            } else {
                spent += growing.size() + STEPS_PER_ITEM;
                spentOnOuter += growing.size() + STEPS_PER_ITEM;
                growing.flip(candidates.takeLast(), new Pruning(gap, 0, 0, 0, 0, 0, farthest));
            }
        }
        problem.incumbent.provedBy("the expanding core");
        return Status.SOLVED;
    }

    /** Every set that is yet to be seen has a flip to come. */
    @Override
    public long bound() {
        double next = candidates.peek(problem.gap());
        return problem.relaxation.bound(problem.reducedCost + (Double.isInfinite(next) ? 0 : next));
    }

    /**
     * After the sets that end with this flip are seen, a state is only needed for those with more flips to come: as many as it
     * takes to get near the goal's cost.
     */
    private void expand(int item) {
        spent += STEPS_PER_ITEM;
        pairWith(item);
        double next = candidates.peek(gap);
        if (problem.relaxation.reducedCost(item) + next > gap) {
            candidates.neverFlipped(item);
            return;
        }
        spent += inner.size();
        long start = problem.start.cost();
        Pruning pruning = new Pruning(
                gap, next, goal.cost() - start, survey.toFill(), goal.maxCost() - start, survey.toShed(), farthest);
        if (!inner.flip(item, pruning)) {
            candidates.neverFlipped(item);
        }
    }

    /** A survey takes longer than it would save on a small table. */
    private boolean isWorthASurvey() {
        return inner.size() >= 4L * statesPerItem && 2 * (spent - lastSurvey) > candidates.maxWaiting(gap);
    }

    private void survey() {
        if (lastSurvey == 0) {
            farthest = ProximityBound.of(problem, candidates.free());
        }
        lastSurvey = spent;
        survey = candidates.survey(gap);
        if (outer == null && inner.size() >= (long) survey.count() * statesPerItem) {
            candidates.sortAll();
            outer = new States(problem);
        }
    }

    /** A good set that is found early shrinks the gap early. This takes a fixed share of the search's time. */
    private void lookAhead() {
        if (outer != null) {
            pairWith(outer);
        }
        long samples = Math.min(spent / LOOK_AHEAD_SHARE, candidates.maxWaiting(gap));
        for (; samples > 0 && candidates.peek(gap) <= gap; samples--, spent++) {
            int item = candidates.sample(gap);
            if (item != Candidates.NONE) {
                pairWith(item);
            }
        }
        nextLookAhead = spent + spent / 2 + 1;
    }

    /** Offers the best set that one more flip can make of a state. */
    private void pairWith(int item) {
        long cost = problem.start.cost() + problem.flipCost(item);
        int state = inner.bestWithin(goal.maxCost() - cost);
        if (state != States.NONE
                && goal.isReachedBy(
                        cost + inner.cost(state), problem.start.gain() + problem.flipGain(item) + inner.gain(state))) {
            Ints flipped = inner.flipsOf(state);
            flipped.add(item);
            offer(flipped);
        }
    }

    /** Offers the best set that a state of each table can make. Both are in order of cost, so one pass does it. */
    private void pairWith(States second) {
        ItemSet start = problem.start;
        int state = inner.size() - 1;
        for (int other = 0; other < second.size(); other++) {
            long cost = start.cost() + second.cost(other);
            while (state >= 0 && cost + inner.cost(state) > goal.maxCost()) {
                state--;
            }
            if (state >= 0
                    && goal.isReachedBy(
                            cost + inner.cost(state), start.gain() + second.gain(other) + inner.gain(state))) {
                Ints flipped = inner.flipsOf(state);
                flipped.addAll(second.flipsOf(other).toArray());
                offer(flipped);
            }
        }
        spent += (inner.size() + second.size()) / 4;
    }

    private void offer(Ints flipped) {
        problem.incumbent.offer(problem.start.flip(flipped.toArray()));
        problem.incumbent.step(flipped.size() + problem.items.size() / Long.SIZE);
        followTheGoal();
    }

    private void followTheGoal() {
        goal = problem.goal();
        gap = problem.gap();
    }
}
