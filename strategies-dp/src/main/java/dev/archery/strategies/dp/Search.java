package dev.archery.strategies.dp;

/**
 * A search for the best of some sets of items, which can be paused and resumed. It offers what it finds to the
 * incumbent. Searches combine as {@link AnyOf} and {@link AllOf}, and the {@link Schedule} decides how long each of
 * them runs.
 */
interface Search {
    enum Status {
        /** It has used up its steps, and can go on. */
        PAUSED,
        /** None of its sets that reach the goal is better than the incumbent. */
        SOLVED,
        /** It will never be able to say that. */
        ABANDONED
    }

    /** Returns a search that has nothing to do. */
    static Search ended(Status status) {
        return steps -> status;
    }

    /** Goes on for about so many steps of a few nanoseconds. It is called again only if it has paused. */
    Status advance(long steps);

    /** Returns a gain that none of its sets exceeds, apart from those that gain no more than the incumbent. */
    default long bound() {
        return Long.MAX_VALUE;
    }
}
