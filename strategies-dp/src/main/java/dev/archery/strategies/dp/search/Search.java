package dev.archery.strategies.dp.search;

import dev.archery.knapsack.Incumbent;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import java.util.function.Supplier;

/**
 * A search for the best of some sets of items, which can be paused and resumed. It offers what it finds to the
 * incumbent. Searches combine through the methods here. A part of {@link #anyOf} or {@link #allOf} releases its memory when it ends.
 */
public interface Search {
    // The shares of a search that is likely to finish first, unlikely to, and very unlikely to.
    double FULL = 1;
    double SMALL = 1 / 4.0;
    double TINY = 1 / 32.0;

    enum Status {
        /** It has used up its steps, and can go on. */
        PAUSED,
        /** It can go on, but gets no further until another search finds a better set. Only a part of {@link #anyOf} may wait. */
        WAITING,
        /** None of its sets that reach the goal is better than the incumbent. */
        SOLVED,
        /** It will never be able to say that. */
        ABANDONED
    }

    /** Returns a search that has nothing to do. */
    static Search ended(Status status) {
        return steps -> status;
    }

    /** Combines searches that cover the same sets, so that any one of them settles it. */
    static Search anyOf(Search... searches) {
        return new AnyOf(Double.POSITIVE_INFINITY, searches);
    }

    /**
     * Does the same for searches of which one could go on for ever in little memory.
     *
     * @param timeFactor once any has run out of memory, the whole gives up after this many times its steps until then
     */
    static Search anyOf(double timeFactor, Search... searches) {
        return new AnyOf(timeFactor, searches);
    }

    /** Combines searches that each cover a part of the sets. List the most promising first. */
    static Search allOf(List<Search> parts) {
        return new AllOf(parts);
    }

    /** Returns a search that is not made until it has been given as many steps as making it takes. */
    static Search deferred(long stepsToMake, Supplier<Search> maker) {
        return new Deferred(stepsToMake, Long.MAX_VALUE, maker);
    }

    /** Returns a search that is made at its first turn, and has a known bound until then. */
    static Search bounded(long bound, Supplier<Search> maker) {
        return new Deferred(0, bound, maker);
    }

    /** Returns this search with only a share of each slice, which may depend on the steps that it has had. */
    default Search withShare(LongToDoubleFunction share) {
        return new Share(this, share);
    }

    /** Returns a search that goes on with another if this one is abandoned. */
    default Search orElse(Search other) {
        return new Fallback(this, other);
    }

    /** Returns this search with the name that {@code --stats} shows if it gives the proof. */
    default Search named(String name, Incumbent incumbent) {
        return new Named(this, name, incumbent);
    }

    /** Goes on for about {@code steps} steps, each of a few nanoseconds. It is called again only if it has paused or waits. */
    Status advance(long steps);

    /** Returns a gain that none of its sets exceeds, apart from those that gain no more than the incumbent. */
    default long bound() {
        return Long.MAX_VALUE;
    }
}
