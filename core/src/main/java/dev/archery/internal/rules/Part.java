package dev.archery.internal.rules;

import org.jspecify.annotations.Nullable;

/** Some of the choices of a {@link Split}, and what is known of them so far. It is small, since very many wait in a queue. */
final class Part implements Comparable<Part> {
    /** About what one takes in the heap, with its place in the queue. */
    static final int BYTES = 64;

    final Split split;

    /** How many of the split's items are open. The others have the pivot's counts. */
    final int size;

    // The fewest and the most copies of the last open item.
    final long min;
    final long max;

    /** A value that none of its choices exceeds. */
    long bound;

    /** Whether its knapsack has been solved. */
    boolean isReduced;

    /** The counts of its {@link Subproblem} that reach the bound, once they are known. */
    long @Nullable [] best;

    Part(Split split, int size, long min, long max, long bound) {
        this.split = split;
        this.size = size;
        this.min = min;
        this.max = max;
        this.bound = bound;
    }

    /** The highest bound comes first. Of equal ones, a solved part ends the search, a small one is quick to solve, and a deep one is near a choice. */
    @Override
    public int compareTo(Part other) {
        if (bound != other.bound) {
            return Long.compare(other.bound, bound);
        }
        if ((best == null) != (other.best == null)) {
            return best == null ? 1 : -1;
        }
        return size != other.size
                ? Integer.compare(size, other.size)
                : Integer.compare(other.split.depth(), split.depth());
    }
}
