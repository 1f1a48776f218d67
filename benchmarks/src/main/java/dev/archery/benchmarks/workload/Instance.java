package dev.archery.benchmarks.workload;

import dev.archery.Contest;
import dev.archery.testkit.Family;
import java.util.Arrays;

/**
 * One knapsack problem, in a peer's terms and as a contest.
 *
 * <p>An item becomes a ring that costs its weight and gains twice its profit. One more ring, worth 0, takes the spare
 * arrows.
 */
public final class Instance {
    public final long[] profits;
    public final long[] weights;
    public final long capacity;
    public final long[] values;
    public final long[] hits;

    public Instance(long[] profits, long[] weights, long capacity) {
        this.profits = profits;
        this.weights = weights;
        this.capacity = capacity;
        values = new long[profits.length + 1];
        hits = new long[profits.length + 1];
        for (int item = 0; item < profits.length; item++) {
            hits[item] = weights[item] - 1;
            values[item] = weights[item] == 1 ? 2 * profits[item] : profits[item];
        }
    }

    public Contest contest() {
        return Contest.of(values, hits, capacity);
    }

    public long[] shots(boolean[] chosen) {
        long[] shots = new long[values.length];
        long spare = capacity;
        for (int item = 0; item < chosen.length; item++) {
            shots[item] = chosen[item] ? weights[item] : 0;
            spare -= shots[item];
        }
        shots[chosen.length] = spare;
        return shots;
    }

    /** Returns the knapsack's profit, worked out from the margin that the shots score. */
    public long profit(long[] shots) {
        long atStake = 0;
        for (int ring = 0; ring < values.length; ring++) {
            atStake += hits[ring] > 0 ? values[ring] : 0;
        }
        return (contest().score(shots).margin() + atStake) / 2;
    }

    /** Undoes the conversion, for a board of a {@link Family}. */
    static Instance of(Contest board) {
        long[] profits = new long[board.rings() - 1];
        long[] weights = new long[profits.length];
        Arrays.setAll(profits, ring -> board.hits(ring) > 0 ? board.value(ring) : board.value(ring) / 2);
        Arrays.setAll(weights, ring -> board.hits(ring) + 1);
        return new Instance(profits, weights, board.arrows());
    }
}
