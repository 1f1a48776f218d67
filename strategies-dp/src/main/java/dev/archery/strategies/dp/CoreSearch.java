package dev.archery.strategies.dp;

import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best set of a core, after Pisinger's minknap. The best set differs from the base in few items, and those
 * have small penalties. So the items join a table of {@link States} by rising penalty, until the next one is beyond the
 * budget or no state is left. The search can be paused.
 */
final class CoreSearch {
    /** Pairing one item with the states takes a binary search, and so about as long as this many steps. */
    private static final int STEPS_TO_PAIR = 8;

    private final Core core;
    private final Prices prices;
    private final Incumbent incumbent;
    private final Candidates candidates;
    private final @Nullable ExactFill fill;
    private @Nullable States states;

    private Goal goal;
    private double budget;
    private long farthest = Long.MAX_VALUE;
    private boolean reachedGoal;
    private boolean finished;

    private long steps;
    private long nextPairing;

    /** Searches for the sets that match the incumbent's. */
    CoreSearch(Core core, Incumbent incumbent, Tuning tuning) {
        this(core, Goal.toMatch(core.items, incumbent.best()), incumbent, tuning);
    }

    CoreSearch(Core core, Goal goal, Incumbent incumbent, Tuning tuning) {
        this.core = core;
        this.goal = goal;
        this.incumbent = incumbent;
        prices = core.prices;
        budget = core.budget(goal);
        candidates = new Candidates(core, budget);
        fill = candidates.free().length >= tuning.fewestToFill() ? ExactFill.of(core, candidates.free(), goal) : null;
        nextPairing = (long) STEPS_TO_PAIR * core.open.length;
        offer(core.start);
    }

    /** Goes on for about so many steps, and returns whether the incumbent has been offered the core's best set. */
    boolean advance(long turn) {
        follow();
        finished = finished || budget < 0 || isSettledByFill(turn) || flipItems(steps + turn);
        return finished;
    }

    /** Returns whether any set of this core has reached the goal. */
    boolean reachedGoal() {
        return reachedGoal;
    }

    /** Returns a gain that no set exceeds which the search has yet to see. Each of those has a flip to come. */
    long bound() {
        int next = candidates.peek(budget);
        return prices.bound(core.penalty + (next == Candidates.NONE ? 0 : prices.penalty(next)));
    }

    /** The fill is the best of the sets that flip only free items. That settles it if the budget allows no other. */
    private boolean isSettledByFill(long turn) {
        if (fill == null) {
            return false;
        }
        boolean isBest = fill.advance(turn, incumbent);
        fill.bestSoFar().ifPresent(this::offer);
        return isBest
                && (prices.perRing == 0 || Math.abs(prices.perRing) > budget)
                && (candidates.free().length == core.open.length
                        || core.narrowedTo(goal).open.length <= candidates.free().length);
    }

    private boolean flipItems(long until) {
        States table = states != null ? states : begin();
        for (int item = candidates.peek(budget); item != Candidates.NONE; item = candidates.peek(budget)) {
            if (steps >= until) {
                return false;
            }
            candidates.skip();
            pair(table, item);
            int following = candidates.peek(budget);
            if (following == Candidates.NONE) {
                break;
            }
            steps += table.size() + STEPS_TO_PAIR;
            if (!table.flip(item, hope(prices.penalty(following)))) {
                candidates.neverFlipped(item);
            }
            if (table.size() == 0) {
                break;
            }
            if (steps >= nextPairing) {
                pairWithAllWaiting(table);
            }
        }
        return true;
    }

    private States begin() {
        candidates.orderFreeItems();
        if (fill != null && prices.perRing == 0) {
            farthest = Straying.limit(core, candidates.free(), goal);
        }
        states = new States(core, incumbent);
        return states;
    }

    /** A state has at least one flip to come, and needs as many as it takes to get near the goal's cost. */
    private States.Hope hope(double nextPenalty) {
        double perArrow = Math.min(prices.perArrow, nextPenalty / candidates.mostCost());
        long start = core.start.cost();
        return new States.Hope(budget, nextPenalty, perArrow, goal.cost() - start, goal.mostCost() - start, farthest);
    }

    /** A good set that is found early shrinks the budget early. This takes a fixed share of the search's time. */
    private void pairWithAllWaiting(States table) {
        long before = steps;
        candidates.forEachWaiting(budget, item -> {
            pair(table, item);
            steps += STEPS_TO_PAIR;
        });
        nextPairing = steps + 4 * (steps - before) + 2L * core.open.length + steps / 2;
    }

    /** Offers the best set that one more flip can make of a state. Every set that matters is seen in this way. */
    private void pair(States table, int item) {
        long cost = core.start.cost() + core.flipCost(item);
        int state = table.dearestWithin(goal.mostCost() - cost);
        if (state >= 0
                && goal.isReachedBy(
                        cost + table.cost(state), core.start.gain() + core.flipGain(item) + table.gain(state))) {
            offer(table.setWith(state, item));
        }
    }

    private void offer(ItemSet set) {
        reachedGoal |= goal.isReachedBy(set.cost(), set.gain());
        incumbent.offer(set);
        follow();
    }

    /** The incumbent may also have been improved by another search. */
    private void follow() {
        if (goal.orMore()) {
            goal = Goal.toMatch(core.items, incumbent.best());
            budget = core.budget(goal);
        }
    }
}
