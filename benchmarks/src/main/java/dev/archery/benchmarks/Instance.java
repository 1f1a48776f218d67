package dev.archery.benchmarks;

import dev.archery.Contest;
import java.util.Arrays;

/**
 * One knapsack problem, in a peer's terms and as a contest.
 *
 * <p>An item becomes a ring that costs its weight and gains twice its profit. One more ring, worth 0, takes the spare
 * arrows.
 */
final class Instance {
    final long[] profits;
    final long[] weights;
    final long capacity;
    final long[] values;
    final long[] hits;

    Instance(long[] profits, long[] weights, long capacity) {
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

    Contest contest() {
        return Contest.of(values, hits, capacity);
    }

    long[] shots(boolean[] chosen) {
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
    long profit(long[] shots) {
        long atStake = 0;
        for (int ring = 0; ring < values.length; ring++) {
            atStake += hits[ring] > 0 ? values[ring] : 0;
        }
        return (contest().score(shots).margin() + atStake) / 2;
    }

    static Instance withHalfTheWeight(long[] profits, long[] weights) {
        return new Instance(profits, weights, Arrays.stream(weights).sum() / 2);
    }
}
