package dev.archery.strategies.dp.expanding;

import dev.archery.knapsack.Guard;
import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.search.Ints;

/**
 * The table: the sets that the flips so far can make, in ascending order of both cost and gain. These are counted from
 * the start set's cost and gain, and so may be negative.
 *
 * <p>A set is dropped if another gains as much for less, since whatever completes it completes the other better. Of two
 * with equal cost and gain, the winner of the tie-break stays, for the same reason.
 *
 * <p>A state is three numbers in a row, and the states fill the end of one array. A merge writes to its beginning, and
 * never catches up with what it has yet to read as long as half of the array is empty.
 */
final class States {
    static final int NONE = -1;

    private static final int COST = 0;
    private static final int GAIN = 1;
    private static final int TRACE = 2;
    private static final int WIDTH = 3;
    private static final int MIN_LENGTH = 48 * WIDTH;

    /** The cost of a last state that ends every merge. It is beyond all real ones, also with a flip added. */
    private static final long SENTINEL_COST = 1L << 61;

    /** A merge looks for an interrupt after reading this many numbers. */
    private static final int CHECK_INTERVAL = 1 << 18;

    /**
     * What a state must have in order to reach the goal with more flips.
     *
     * @param nextReducedCost the least that any further flip adds
     * @param toFill the least that further flips add for each unit by which a state costs less than {@code minCost}
     * @param toShed the least that they add for each unit by which it costs more than {@code maxCost}
     * @param farthest the {@link ProximityBound}
     */
    record Pruning(
            double gap,
            double nextReducedCost,
            long minCost,
            double toFill,
            long maxCost,
            double toShed,
            long farthest) {}

    private final Subproblem problem;
    private final Flips flips;
    private final boolean breaksTies;
    private final double costMultiplier;
    private final double itemMultiplier;
    private long[] table = new long[Guard.hold(MIN_LENGTH, Long.BYTES)];

    /** The index of the first state, and of the sentinel after the last. */
    private int first;

    private int end = table.length - WIDTH;

    States(Subproblem problem) {
        this.problem = problem;
        flips = new Flips(problem);
        breaksTies = problem.items.breaksTies();
        costMultiplier = problem.relaxation.costMultiplier;
        itemMultiplier = problem.relaxation.itemMultiplier;
        first = end - WIDTH;
        table[first + TRACE] = Flips.NONE;
        table[end + COST] = SENTINEL_COST;
    }

    /** Merges the states with copies that have one more item flipped, and returns whether any copy was kept. */
    boolean flip(int item, Pruning pruning) {
        problem.incumbent.step(size());
        if (flips.isGroupFull()) {
            flips.closeGroup(table, first + TRACE, WIDTH);
        }
        long bit = flips.join(item);
        int length = merge(problem.flipCost(item), problem.flipGain(item), bit, pruning);
        long[] merged = table;
        if (2 * length + WIDTH > end) {
            table = new long[Guard.hold(3L * length + MIN_LENGTH, Long.BYTES)];
            Guard.release((long) merged.length * Long.BYTES);
            end = table.length - WIDTH;
            table[end + COST] = SENTINEL_COST;
        }
        first = end - length;
        System.arraycopy(merged, 0, table, first, length);
        for (int state = first; state < end; state += WIDTH) {
            if ((table[state + TRACE] & bit) != 0) {
                return true;
            }
        }
        return false;
    }

    /**
     * Writes the undominated states and copies that may still reach the goal to the beginning of the table, and returns
     * where they end.
     */
    private int merge(long flipCost, long flipGain, long bit, Pruning pruning) {
        long[] states = table;
        int kept = 0;
        long gainToBeat = Long.MIN_VALUE;
        for (int plain = first, copy = first; ; Guard.checkInterrupt()) {
            for (int stop = (int) Math.min(2L * end, (long) plain + copy + CHECK_INTERVAL); plain + copy < stop; ) {
                long cost = states[plain + COST];
                long copyCost = states[copy + COST] + flipCost;
                long gain;
                long trace;
                if (cost < copyCost) {
                    gain = states[plain + GAIN];
                    trace = Flips.widened(states[plain + TRACE], bit);
                    plain += WIDTH;
                } else {
                    gain = states[copy + GAIN] + flipGain;
                    trace = Flips.widened(states[copy + TRACE], bit) + bit;
                    copy += WIDTH;
                    if (cost == copyCost) {
                        long plainGain = states[plain + GAIN];
                        long plainTrace = Flips.widened(states[plain + TRACE], bit);
                        plain += WIDTH;
                        if (plainGain > gain
                                || (plainGain == gain && !(breaksTies && flips.winsTie(trace, plainTrace)))) {
                            gain = plainGain;
                            trace = plainTrace;
                        }
                    }
                    cost = copyCost;
                }
                if (gain > gainToBeat) {
                    gainToBeat = gain;
                    if (mayReachTheGoal(cost, gain, trace, pruning)) {
                        states[kept + COST] = cost;
                        states[kept + GAIN] = gain;
                        states[kept + TRACE] = trace;
                        kept += WIDTH;
                    }
                }
            }
            if (plain == end && copy == end) {
                return kept;
            }
        }
    }

    private boolean mayReachTheGoal(long cost, long gain, long trace, Pruning pruning) {
        double left = pruning.gap + gain - costMultiplier * cost;
        if (itemMultiplier != 0) {
            left -= itemMultiplier * flips.count(trace);
        }
        return left >= pruning.nextReducedCost
                && left
                        >= (cost > pruning.maxCost
                                ? pruning.toShed * (cost - pruning.maxCost)
                                : pruning.toFill * (pruning.minCost - cost))
                && Math.abs(cost) <= pruning.farthest;
    }

    int size() {
        return (end - first) / WIDTH;
    }

    long cost(int state) {
        return table[first + state * WIDTH + COST];
    }

    long gain(int state) {
        return table[first + state * WIDTH + GAIN];
    }

    /** Returns the state that gains most for up to this cost, or {@link #NONE} if all cost more. */
    int bestWithin(long cost) {
        int state = NONE;
        for (int left = size(); left > 0; left /= 2) {
            state += cost(state + (left + 1) / 2) <= cost ? (left + 1) / 2 : 0;
        }
        return state;
    }

    Ints flipsOf(int state) {
        return flips.itemsOf(table[first + state * WIDTH + TRACE]);
    }
}
