package dev.archery.internal;

import dev.archery.Contest;
import dev.archery.Outcome;

/** Finds the best set of a {@link Knapsack}'s items. {@link #solve} turns that into the best outcome of a contest. */
@FunctionalInterface
public interface Packer {
    /** Marks the best set as taken. Not all items fit, and they are arranged as {@code greedy} left them. */
    void pack(Knapsack items, Greedy greedy);

    /** Marks the best set as taken, without a search where the greedy set is plainly it. */
    default void takeBest(Knapsack items, Greedy greedy) {
        if (greedy.couldGain(greedy.slack(), items.gainStep())) {
            pack(items, greedy);
        } else {
            // No set gains more, none gains as much for less, and ratio order has put the lower rings first.
            items.takeFirst(greedy.breakItem());
        }
    }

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
