package dev.archery.strategies.dp;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.bound.Subproblem.Goal;
import dev.archery.strategies.dp.search.Ints;
import dev.archery.strategies.dp.search.Search;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gomory's group relaxation, for a packing: suppose that any number of copies of the break item could be taken or given
 * back. Then all that matters of the other flips is the remainder of their cost, after dividing by the break item's. A
 * table has the least reduced cost that leaves each remainder of room unused, and its best entry is a bound on both the
 * gain and the cost.
 *
 * <p>Where the items come in quantities, those copies usually do exist, and the bound is reached at once. Otherwise it
 * is a goal for another search. It takes time in proportion to the break item's cost times the items within the gap.
 */
final class Remainders implements Search {
    /** With this, no gain times the modulus overflows, nor the sum of two such products. */
    private static final long MAX_COST = 1 << 20;

    private static final long UNREACHED = 1L << 61;
    private static final int ENTRIES_PER_STEP = 6;

    /** A search for the goal does much the same as the plain one, so it gets only this share of the steps. */
    private static final double GOAL_SHARE = 1 / 8.0;

    private final Subproblem problem;
    private final Knapsack items;
    private final Function<Subproblem, Search> solver;
    private final int modulus;
    private final long pivotGain;
    private final int greedyRoom;

    /** The open items by ascending loss, of which the first {@link #seen} have had their turn. */
    private final int[] order;

    private int seen;

    /** The items that have joined the table, and for each a row with a bit for the remainders at which it is flipped. */
    private final Ints joined = new Ints();

    private long[] rows = {};
    private final int words;

    /** Losses are reduced costs times the modulus, and so whole numbers. */
    private final long[] losses;

    private final long[] spare;
    private int bestRoom;
    private long savedSteps;
    private @Nullable Search forTheGoal;

    /** Takes the whole board, and what is to search for a goal that the copies do not reach. */
    static Search of(Subproblem whole, Function<Subproblem, Search> solver) {
        long cost = whole.items.cost(whole.items.breakItem());
        if (whole.items.breaksTies() || cost > MAX_COST) {
            return Search.ended(Status.ABANDONED);
        }
        long copies = Arrays.stream(whole.relaxation.within(whole.open, -1, 0))
                .filter(item -> whole.items.cost(item) % cost == 0)
                .count();
        return Search.deferred(cost / 2 + 2L * whole.open.length, () -> new Remainders(whole.reduced(), solver))
                .withShare(given -> copies > 1 ? FULL : SMALL);
    }

    private Remainders(Subproblem problem, Function<Subproblem, Search> solver) {
        this.problem = problem;
        this.solver = solver;
        items = problem.items;
        modulus = (int) items.cost(items.breakItem());
        pivotGain = items.gain(items.breakItem());
        greedyRoom = (int) (items.arrows() - problem.start.cost());
        order = items.sorted(items.sorted(problem.open, items::cost), this::loss);
        losses = new long[Guard.hold(modulus, 2 * Long.BYTES)];
        spare = new long[modulus];
        words = modulus / Long.SIZE + 1;
        Arrays.fill(losses, UNREACHED);
        losses[greedyRoom] = 0;
        bestRoom = greedyRoom;
    }

    /** The second product may overflow, but the difference does not, since the item is within the gap. */
    private long loss(int item) {
        return Math.abs(items.gain(item) * modulus - pivotGain * items.cost(item));
    }

    private long lossWithRoom(int room) {
        return losses[room] + pivotGain * room;
    }

    @Override
    public Status advance(long steps) {
        for (savedSteps += steps; forTheGoal == null && savedSteps > 0; ) {
            if (seen < order.length && loss(order[seen]) < lossWithRoom(bestRoom)) {
                long spent = 1L + add(order[seen++]) / ENTRIES_PER_STEP;
                savedSteps -= spent;
                problem.incumbent.step(spent);
            } else {
                problem.incumbent.offer(bestSet());
                problem.incumbent.tighten(goal().gain());
                forTheGoal = Search.deferred(
                                0, () -> solver.apply(problem.aimedAt(goal()).reduced()))
                        .withShare(given -> GOAL_SHARE);
            }
        }
        if (forTheGoal == null) {
            return Status.PAUSED;
        }
        Status status = isSettled() ? Status.SOLVED : forTheGoal.advance(steps);
        return isSettled() ? Status.SOLVED : status == Status.PAUSED ? status : Status.ABANDONED;
    }

    private Goal goal() {
        long more = (pivotGain * greedyRoom - lossWithRoom(bestRoom)) / modulus;
        return Goal.exactly(problem.start.gain() + more, items.arrows() - bestRoom);
    }

    private boolean isSettled() {
        return !problem.incumbent.isMatchedBy(goal().cost(), goal().gain());
    }

    /** Adds an item to the table, and returns how many entries that took. */
    private int add(int item) {
        int shift = Math.floorMod(problem.flipCost(item), modulus);
        if (shift == 0) {
            return 0;
        }
        int row = joined.size() * words;
        joined.add(item);
        if (row == rows.length) {
            rows = Arrays.copyOf(rows, Guard.hold(2L * row + words, Long.BYTES));
            Guard.release((long) row * Long.BYTES);
        }
        System.arraycopy(losses, shift, spare, 0, modulus - shift);
        System.arraycopy(losses, 0, spare, modulus - shift, shift);
        long loss = loss(item);
        for (int word = 0; word * Long.SIZE < modulus; word++) {
            long bits = 0;
            for (int room = Math.min(modulus, (word + 1) * Long.SIZE) - 1; room >= word * Long.SIZE; room--) {
                long change = spare[room] + loss - losses[room];
                losses[room] += change & change >> 63;
                bits = 2 * bits + (change >>> 63);
            }
            rows[row + word] = bits;
        }
        // Of equal gains, the one with more room left is the lighter.
        for (int room = 0; room < modulus && pivotGain * room <= lossWithRoom(bestRoom); room++) {
            long lead = lossWithRoom(bestRoom) - lossWithRoom(room);
            bestRoom = lead > 0 || (lead == 0 && room > bestRoom) ? room : bestRoom;
        }
        return modulus;
    }

    /** Makes the best entry's flips, and then as many copies of the break item as it needs and there are. */
    private ItemSet bestSet() {
        Ints flipped = new Ints();
        long missing = (long) greedyRoom - bestRoom;
        int[] some = joined.toArray();
        for (int index = some.length - 1, room = bestRoom; index >= 0; index--) {
            if ((rows[index * words + room / Long.SIZE] >>> room & 1) != 0) {
                flipped.add(some[index]);
                missing -= problem.flipCost(some[index]);
                room = Math.floorMod(room + problem.flipCost(some[index]), modulus);
            }
        }
        for (int index = order.length - 1; index >= 0; index--) {
            long cost = problem.flipCost(order[index]);
            if (cost % modulus == 0 && loss(order[index]) == 0 && missing / cost > 0) {
                flipped.add(order[index]);
                missing -= cost;
            }
        }
        return problem.start.flip(flipped.toArray());
    }
}
