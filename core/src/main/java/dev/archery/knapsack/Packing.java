package dev.archery.knapsack;

import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.SearchResult;
import dev.archery.internal.Deadline;
import dev.archery.internal.Installed;
import dev.archery.internal.contest.Rules;
import dev.archery.internal.run.Run;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The answer to a knapsack problem: the items with the most profit that fit a capacity. Of several such choices it has
 * the least weight, and of those it may be any. It holds no item whose profit is 0 or less. It is immutable.
 *
 * <p>It comes from a {@link Packer}, or from the short forms here. There may be a million items. A weight is from 0 to
 * 10<sup>12</sup>, and a profit no more than that. A quantity is from 0 to 10<sup>9</sup>, and counts as one item for each
 * of its binary digits, and for each 10<sup>12</sup> of profit or weight that its copies add up to. The capacity is from 0
 * to 10<sup>18</sup>. Anything else is an {@link IllegalArgumentException}, as a total profit above that may be.
 */
public final class Packing implements SearchResult {
    /** Hears from a long search how far it has come, as an {@link dev.archery.Attempt.Listener} does. */
    @FunctionalInterface
    public interface Listener {
        /**
         * Takes a report.
         *
         * @param bound a profit that no choice exceeds
         */
        void report(long profit, long bound);
    }

    private final Lots.Picks picks;
    private final long profit;
    private final long weight;
    private final long bound;
    private final Optional<GaveUpException> setback;
    private final List<Effort> efforts;

    Packing(
            Lots.Picks picks,
            long profit,
            long weight,
            long bound,
            Optional<GaveUpException> setback,
            List<Effort> efforts) {
        this.picks = picks;
        this.profit = profit;
        this.weight = weight;
        this.bound = bound;
        this.setback = setback;
        this.efforts = efforts;
    }

    /**
     * {@return a best choice, with one of each item}
     *
     * @throws GaveUpException if the search cannot finish
     */
    public static Packing best(long[] profits, long[] weights, long capacity) {
        return run(Lots.of(profits, weights, null, capacity), Deadline.NEVER).solve();
    }

    /**
     * {@return a best choice, with several copies of an item} The profits and weights are for one copy.
     *
     * @throws GaveUpException if the search cannot finish
     */
    public static Packing best(long[] profits, long[] weights, long[] quantities, long capacity) {
        return run(Lots.of(profits, weights, quantities, capacity), Deadline.NEVER)
                .solve();
    }

    /** {@return the best choice that can be found in some time, with one of each item} */
    public static Packing attempt(long[] profits, long[] weights, long capacity, Duration limit) {
        return run(Lots.of(profits, weights, null, capacity), Deadline.after(limit))
                .attempt();
    }

    private static Run<?, Packing> run(Lots lots, Deadline deadline) {
        return new PackingProblem(lots).run(Installed.auto(), deadline, (profit, bound) -> {});
    }

    /** {@return a new array of the chosen items' indices, in rising order} */
    public int[] items() {
        return picks.items().clone();
    }

    /**
     * {@return the chosen items in their order, each once, however many copies of it are chosen}
     *
     * @throws IllegalArgumentException if the list has another size
     */
    public <T> List<T> select(List<? extends T> items) {
        if (items.size() != picks.listed()) {
            throw new IllegalArgumentException(picks.listed() + " items were packed, but the list has " + items.size());
        }
        return Arrays.stream(items()).<T>mapToObj(new ArrayList<>(items)::get).toList();
    }

    /** {@return how many copies of an item are chosen, which is 0 for one that is not among the {@link #items()}} */
    public long count(int item) {
        int place = Arrays.binarySearch(picks.items(), item);
        return place < 0 ? 0 : picks.counts() == null ? 1 : picks.counts()[place];
    }

    public long profit() {
        return profit;
    }

    public long weight() {
        return weight;
    }

    @Override
    public long bound() {
        return bound;
    }

    @Override
    public Optional<GaveUpException> setback() {
        return setback;
    }

    @Override
    public List<Effort> efforts() {
        return efforts;
    }

    @Override
    public String toString() {
        int[] items = items();
        boolean hasCopies = Arrays.stream(items).anyMatch(item -> count(item) > 1);
        return "Packing[profit=" + profit + ", weight=" + weight + ", items="
                + Rules.abridge(items.length, i -> items[i])
                + (hasCopies ? ", counts=" + Rules.abridge(items.length, i -> count(items[i])) : "")
                + (isProved() ? "" : ", bound=" + bound) + "]";
    }
}
