package dev.archery.strategies.dp.expanding;

import dev.archery.knapsack.ItemSet;
import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.bound.Subproblem.Goal;
import dev.archery.strategies.dp.expanding.States.Pruning;
import dev.archery.strategies.dp.search.Ints;
import dev.archery.strategies.dp.search.Search;
import java.util.OptionalLong;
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
    /** Pairing one item with the states takes a binary search, and so about as long as this many steps. */
    private static final int STEPS_TO_PAIR = 4;

    private static final int ITEMS_PER_STEP = 8;

    /** With this many items waiting, the second table would hold up the first, which narrows the gap. */
    private static final int MANY_WAITING = 200;

    /** So it then gets at most one step in this many. */
    private static final int OUTER_SHARE = 4;

    private final Subproblem problem;
    private final int statesPerItem;
    private final Candidates candidates;
    private final States inner;
    private @Nullable States outer;

    /** The {@link ProximityBound}. It takes a pass over the open items, which an easy board should not pay. */
    private OptionalLong proximity = OptionalLong.empty();

    private Goal goal;
    private double gap;
    private long granted;
    private long spent;
    private long spentOnOuter;
    private long nextPairing;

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
        nextPairing = warmUp;
        problem.incumbent.offer(problem.start);
        goal = problem.goal();
    }

    @Override
    public Status advance(long steps) {
        followTheGoal();
        for (granted += steps; inner.size() > 0 && candidates.peek(gap) != Candidates.NONE; ) {
            States second = outer;
            if (second != null && candidates.peekLast(gap) == Candidates.NONE) {
                pairWith(second);
                break;
            }
            boolean isOuterNext = second != null
                    && second.size() < inner.size()
                    && (candidates.maxWaiting(gap) < MANY_WAITING || OUTER_SHARE * spentOnOuter < spent);
            int work = (second != null && isOuterNext ? second : inner).size() + STEPS_TO_PAIR;
            if (spent + work > granted) {
                return Status.PAUSED;
            }
            spent += STEPS_TO_PAIR;
            if (second != null && isOuterNext) {
                spent += second.size();
                spentOnOuter += second.size() + STEPS_TO_PAIR;
                second.flip(candidates.takeLast(), new Pruning(gap, 0, 0, 0, 0, 0, farthest()));
            } else {
                expand(candidates.take());
            }
            if (spent >= nextPairing && spent >= 2L * candidates.maxWaiting(gap)) {
                lookAhead();
            }
        }
        problem.incumbent.provedBy("the expanding core");
        return Status.SOLVED;
    }

    /** Every set that is yet to be seen has a flip to come. */
    @Override
    public long bound() {
        int next = candidates.peek(problem.gap());
        return problem.relaxation.bound(
                problem.reducedCost + (next == Candidates.NONE ? 0 : problem.relaxation.reducedCost(next)));
    }

    /** After the sets that end with this flip are seen, a state is only needed for those with more flips to come. */
    private void expand(int item) {
        pairWith(item);
        int following = candidates.peek(gap);
        double next =
                following == Candidates.NONE ? Double.POSITIVE_INFINITY : problem.relaxation.reducedCost(following);
        if (problem.relaxation.reducedCost(item) + next > gap || !inner.flip(item, pruning(next))) {
            candidates.neverFlipped(item);
        }
    }

    /** A state needs as many more flips as it takes to get near the goal's cost. */
    private Pruning pruning(double nextReducedCost) {
        spent += inner.size();
        // Working the rates out takes longer than they would save on a small table.
        boolean isLarge =
                inner.size() >= 4L * statesPerItem && spent >= (long) statesPerItem * candidates.maxWaiting(gap);
        double toShed = isLarge ? candidates.minRate(true, gap) : 0;
        double toFill = isLarge ? Math.min(problem.relaxation.costMultiplier, candidates.minRate(false, gap)) : 0;
        long start = problem.start.cost();
        return new Pruning(
                gap, nextReducedCost, goal.cost() - start, toFill, goal.maxCost() - start, toShed, farthest());
    }

    private long farthest() {
        if (proximity.isEmpty() && spent * ITEMS_PER_STEP >= problem.open.length) {
            proximity = OptionalLong.of(ProximityBound.of(problem, candidates.free()));
        }
        return proximity.orElse(Long.MAX_VALUE);
    }

    /** A good set that is found early shrinks the gap early. This takes a fixed share of the search's time. */
    private void lookAhead() {
        long before = spent;
        if (outer != null) {
            pairWith(outer);
        }
        int[] waiting = candidates.waiting(gap);
        for (int item : waiting) {
            pairWith(item);
        }
        spent += (long) STEPS_TO_PAIR * waiting.length;
        if (outer == null && inner.size() >= (long) waiting.length * statesPerItem) {
            candidates.sortAll(gap);
            outer = new States(problem);
        }
        nextPairing = spent + 4 * (spent - before) + spent / 2;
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
