package dev.archery.strategies.dp;

import dev.archery.internal.Guard;
import dev.archery.internal.Knapsack;

/**
 * The table: the sets that flips within the core can make, in rising order of both cost and gain.
 *
 * <p>A set is dropped if another gains as much for less, since whatever completes it completes the other better. Of two
 * with equal cost and gain, the winner of the tie-break stays, for the same reason.
 */
final class States {
    private final Knapsack items;
    private final int breakItem;
    private final Bound bound;
    private final Flips flips;

    private Row row = new Row(16);
    private Row spare = new Row(16);

    private int best = Flips.NONE;

    States(Knapsack items, int breakItem, Bound bound) {
        this.items = items;
        this.breakItem = breakItem;
        this.bound = bound;
        flips = new Flips(items, breakItem);
    }

    /**
     * Starts with the break item and its twins as the core. Only their number matters, as the lower rings among twins
     * always go first. That makes one state for each number, where flipping them one by one takes quadratic time.
     */
    void startWithTwins(int from, int to) {
        long cost = items.cost(breakItem);
        long gain = items.gain(breakItem);
        int fewest = 0;
        while (breakItem + fewest > from && bound.isPromising((fewest - 1) * cost, (fewest - 1) * gain)) {
            fewest--;
        }
        int most = 0;
        while (breakItem + most < to && bound.isPromising((most + 1) * cost, (most + 1) * gain)) {
            most++;
        }
        row = row.withRoomFor(most - fewest + 1);
        row.size = most - fewest + 1;
        flips.makeRoom(row.size);
        int greedy = -fewest;
        row.set(greedy, 0, 0, Flips.NONE);
        for (int more = -1; more >= fewest; more--) {
            row.set(greedy + more, more * cost, more * gain, flips.add(row.flips[greedy + more + 1], breakItem + more));
        }
        for (int more = 1; more <= most; more++) {
            int earlier = row.flips[greedy + more - 1];
            row.set(greedy + more, more * cost, more * gain, flips.add(earlier, breakItem + more - 1));
        }
    }

    /** Merges the states with copies that have one more item flipped, and returns whether any copy was kept. */
    boolean flip(int item) {
        int size = row.size;
        if (!flips.hasRoom(size)) {
            best = flips.sweep(row.flips, size, best);
            flips.makeRoom(size);
        }
        Row merged = spare.withRoomFor(2L * size);
        long flipCost = item < breakItem ? -items.cost(item) : items.cost(item);
        long flipGain = item < breakItem ? -items.gain(item) : items.gain(item);
        long[] costs = row.costs;
        long[] gains = row.gains;
        int[] chains = row.flips;

        int flipsBefore = flips.count();
        int kept = 0;
        int plain = 0;
        long gainToBeat = Long.MIN_VALUE;
        for (int copy = 0; copy <= size; copy++) {
            if ((copy & Guard.CHECK_EVERY) == 0) {
                Guard.checkInterrupt();
            }
            // One turn past the last copy lets the remaining plain states through.
            long cost = copy < size ? costs[copy] + flipCost : Long.MAX_VALUE;
            long gain = copy < size ? gains[copy] + flipGain : Long.MIN_VALUE;
            for (; plain < size && costs[plain] <= cost; plain++) {
                if (costs[plain] == cost
                        && (gain > gains[plain]
                                || (gain == gains[plain] && flips.winsTie(chains[copy], item, chains[plain])))) {
                    continue;
                }
                if (gains[plain] > gainToBeat) {
                    gainToBeat = gains[plain];
                    if (bound.isPromising(costs[plain], gainToBeat)) {
                        merged.set(kept++, costs[plain], gainToBeat, chains[plain]);
                    }
                }
            }
            if (gain > gainToBeat) {
                gainToBeat = gain;
                if (bound.isPromising(cost, gain)) {
                    int chain = flips.add(chains[copy], item);
                    merged.set(kept++, cost, gain, chain);
                    // A copy that ties with the best has beaten it above, or it would not have come this far.
                    if (bound.matchesBest(cost, gain)) {
                        bound.setBest(cost, gain);
                        best = chain;
                    }
                }
            }
        }
        merged.size = kept;
        spare = row;
        row = merged;
        return flips.count() > flipsBefore;
    }

    int size() {
        return row.size;
    }

    void markBest() {
        flips.apply(best);
    }

    /** States side by side in arrays, which a merge runs through far faster than objects. */
    private static final class Row {
        final long[] costs;
        final long[] gains;
        final int[] flips;
        int size;

        Row(long capacity) {
            int length = Guard.reserve(capacity, 2 * Long.BYTES + Integer.BYTES);
            costs = new long[length];
            gains = new long[length];
            flips = new int[length];
        }

        /** Returns this row or a larger one, to be overwritten. */
        Row withRoomFor(long states) {
            return states <= costs.length ? this : new Row(states + states / 2);
        }

        void set(int index, long cost, long gain, int chain) {
            costs[index] = cost;
            gains[index] = gain;
            flips[index] = chain;
        }
    }
}
