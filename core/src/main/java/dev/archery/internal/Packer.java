package dev.archery.internal;

import dev.archery.Contest;
import dev.archery.Outcome;

/** Finds the best set of a {@link Knapsack}'s items. {@link #solve} turns that into the best outcome of a contest. */
@FunctionalInterface
public interface Packer {
    /** Marks the best set as taken. Not all items fit, and they are arranged as {@code greedy} left them. */
    void pack(Knapsack items, Greedy greedy);

    /** Returns the best outcome of a contest. */
    static Outcome solve(Contest contest, Packer packer) {
        try {
            return new SpareArrows(contest, packer).bestOutcome();
        } catch (OutOfMemoryError e) {
            // Searches reserve their memory first, but another thread can take it in between.
            throw Guard.outOfMemory();
        }
    }
}
