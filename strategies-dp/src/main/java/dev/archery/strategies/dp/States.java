package dev.archery.strategies.dp;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import java.util.Arrays;

/**
 * The table: the sets that the flips so far can make, in rising order of both cost and gain. These are counted from
 * those of the start set, and so may be negative.
 *
 * <p>A set is dropped if another gains as much for less, since whatever completes it completes the other better. Of two
 * with equal cost and gain, the winner of the tie-break stays, for the same reason.
 */
final class States {
    /** Merging looks for an interrupt whenever its count has none of these bits. */
    private static final int CHECK_EVERY = (1 << 14) - 1;

    /**
     * Says whether a state could still reach the goal with more flips.
     *
     * @param nextPenalty the least that any further flip adds
     * @param perArrow the least that it adds for each arrow by which a cost outside the range is moved or left short
     */
    record Hope(double budget, double nextPenalty, double perArrow, long leastCost, long mostCost, long farthest) {
        boolean remainsFor(long cost, double penalty) {
            double left = budget - penalty;
            return nextPenalty <= left
                    && perArrow * Math.max(cost - mostCost, leastCost - cost) <= left
                    && Math.abs(cost) <= farthest;
        }
    }

    private final Core core;
    private final Incumbent incumbent;
    private final Flips flips;
    private Row row = new Row(32);
    private Row spare = new Row(32);

    States(Core core, Incumbent incumbent) {
        this.core = core;
        this.incumbent = incumbent;
        flips = new Flips(core);
        row.set(0, 0, 0, 0, Flips.NONE);
        row.size = 1;
    }

    /** Merges the states with copies that have one more item flipped, and returns whether any copy was kept. */
    boolean flip(int item, Hope hope) {
        int size = row.size;
        flips.begin(item, row.chains, size);
        Row merged = spare.withRoomFor(2L * size);
        long flipCost = core.flipCost(item);
        long flipGain = core.flipGain(item);
        double flipPenalty = core.prices.penalty(item);
        long[] costs = row.costs;
        long[] gains = row.gains;
        double[] penalties = row.penalties;
        int[] chains = row.chains;
        int linksBefore = flips.count();
        int kept = 0;
        int plain = 0;
        long gainToBeat = Long.MIN_VALUE;
        for (int copy = 0; copy <= size; copy++) {
            if ((copy & CHECK_EVERY) == 0) {
                incumbent.step(Math.min(size - copy, CHECK_EVERY) + 1L);
            }
            // One turn past the last copy lets the remaining plain states through.
            long cost = copy < size ? costs[copy] + flipCost : Long.MAX_VALUE;
            long gain = copy < size ? gains[copy] + flipGain : Long.MIN_VALUE;
            for (; plain < size && costs[plain] <= cost; plain++) {
                if (gains[plain] <= gainToBeat) {
                    continue;
                }
                boolean hopeful = hope.remainsFor(costs[plain], penalties[plain]);
                if (costs[plain] == cost
                        && (gain > gains[plain]
                                || (gain == gains[plain] && hopeful && flips.winsTie(chains[copy], chains[plain])))) {
                    continue;
                }
                gainToBeat = gains[plain];
                if (hopeful) {
                    merged.set(kept++, costs[plain], gainToBeat, penalties[plain], chains[plain]);
                }
            }
            if (gain > gainToBeat) {
                gainToBeat = gain;
                double penalty = penalties[copy] + flipPenalty;
                if (hope.remainsFor(cost, penalty)) {
                    merged.set(kept++, cost, gain, penalty, flips.add(chains[copy]));
                }
            }
        }
        merged.size = kept;
        spare = row;
        row = merged;
        return flips.count() > linksBefore;
    }

    int size() {
        return row.size;
    }

    long cost(int state) {
        return row.costs[state];
    }

    long gain(int state) {
        return row.gains[state];
    }

    /** Returns the state that gains most for up to this cost, or -1 if all cost more. */
    int dearestWithin(long cost) {
        int found = Arrays.binarySearch(row.costs, 0, row.size, cost);
        return found >= 0 ? found : -found - 2;
    }

    ItemSet setWith(int state, int item) {
        return core.start.flip(flips.itemsWith(row.chains[state], item));
    }

    /** States side by side in arrays, which a merge runs through far faster than objects. */
    private static final class Row {
        final long[] costs;
        final long[] gains;
        final double[] penalties;
        final int[] chains;
        int size;

        Row(long capacity) {
            int length = Guard.reserve(capacity, 3 * Long.BYTES + Integer.BYTES);
            costs = new long[length];
            gains = new long[length];
            penalties = new double[length];
            chains = new int[length];
        }

        /** Returns this row or a larger one, to be overwritten. */
        Row withRoomFor(long states) {
            return states <= costs.length ? this : new Row(states + states / 2);
        }

        void set(int index, long cost, long gain, double penalty, int chain) {
            costs[index] = cost;
            gains[index] = gain;
            penalties[index] = penalty;
            chains[index] = chain;
        }
    }
}
