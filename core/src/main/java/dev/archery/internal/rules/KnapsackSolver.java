package dev.archery.internal.rules;

import dev.archery.SearchResult;
import java.util.function.ObjLongConsumer;

/** Has the strategies solve a plain knapsack. */
@FunctionalInterface
public interface KnapsackSolver {
    /** The best count of each item that was found, and how far the search came. Its bound is on the profit. */
    @SuppressWarnings("ArrayRecordComponent")
    record Answer(long[] counts, long bound, SearchResult result) {}

    /** During a long search, {@code reports} takes the best counts so far and a bound. */
    Answer solve(PlainKnapsack knapsack, ObjLongConsumer<long[]> reports);
}
