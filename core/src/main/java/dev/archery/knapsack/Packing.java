package dev.archery.knapsack;

import dev.archery.Attempt;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.internal.Installed;
import dev.archery.internal.contest.Rules;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a plain knapsack problem: the items with the most profit that fit a capacity. Of several such choices it
 * is one with the least weight. It holds no item without profit. It is immutable.
 *
 * <p>There may be a million items. A weight is from 0 to 10<sup>12</sup>, and so is a profit, or to half of that where the
 * weight is 1. A quantity is from 0 to 10<sup>9</sup>, and counts as one item for each of its binary digits, and for each
 * 10<sup>12</sup> of profit or weight that its copies add up to. What fits may have a profit of 10<sup>18</sup> in all.
 * Every method throws {@link IllegalArgumentException} if the arrays differ in length, or anything is out of range.
 */
public final class Packing {
    /** Hears from a long search how far it has come. */
    @FunctionalInterface
    public interface Listener {
        /**
         * Takes a report. Calls may come from any thread, but never two at once.
         *
         * @param profit that of the best choice so far
         * @param bound a profit that no choice exceeds
         */
        void report(long profit, long bound);
    }

    private final int[] items;
    private final long[] counts;
    private final long profit;
    private final long weight;
    private final long bound;
    private final @Nullable GaveUpException setback;

    private Packing(Lots lots, Outcome outcome, long marginBound, @Nullable GaveUpException setback) {
        long[] all = lots.counts(outcome);
        items = IntStream.range(0, all.length).filter(item -> all[item] > 0).toArray();
        counts = Arrays.stream(items).mapToLong(item -> all[item]).toArray();
        profit = lots.profitAt(outcome.margin());
        weight = Arrays.stream(items)
                .mapToLong(item -> all[item] * lots.weights[item])
                .sum();
        bound = lots.profitAt(marginBound);
        this.setback = setback;
    }

    /**
     * Solves a 0/1 knapsack problem with the installed strategies.
     *
     * @param profits each item's profit
     * @param weights each item's weight
     * @param capacity the most weight that fits, from 0 up
     * @return the best choice
     * @throws GaveUpException if the search cannot finish
     */
    public static Packing best(long[] profits, long[] weights, long capacity) {
        return best(profits, weights, capacity, Installed.auto());
    }

    /**
     * Solves a 0/1 knapsack problem with one strategy.
     *
     * @param profits each item's profit
     * @param weights each item's weight
     * @param capacity the most weight that fits, from 0 up
     * @param strategy the strategy, perhaps {@linkplain Strategies#withTimeout with a time limit}
     * @return the best choice
     * @throws GaveUpException if the strategy cannot finish
     */
    public static Packing best(long[] profits, long[] weights, long capacity, Strategy strategy) {
        return best(new Lots(profits, weights, null, capacity), strategy);
    }

    /**
     * Solves a knapsack problem with several copies of an item.
     *
     * @param profits the profit of one copy of each item
     * @param weights the weight of one copy of each item
     * @param quantities how many copies of each item there are
     * @param capacity the most weight that fits, from 0 up
     * @return the best choice
     * @throws GaveUpException if the search cannot finish
     */
    public static Packing best(long[] profits, long[] weights, long[] quantities, long capacity) {
        return best(new Lots(profits, weights, quantities, capacity), Installed.auto());
    }

    private static Packing best(Lots lots, Strategy strategy) {
        Outcome best = strategy.solve(lots.contest);
        return new Packing(lots, best, best.margin(), null);
    }

    /**
     * Does the best that can be done for a 0/1 knapsack problem in some time, as {@link Strategy#attempt} does.
     *
     * @param profits each item's profit
     * @param weights each item's weight
     * @param capacity the most weight that fits, from 0 up
     * @param limit how long the search may take
     * @return the best choice that was found
     */
    public static Packing attempt(long[] profits, long[] weights, long capacity, Duration limit) {
        return attempt(new Lots(profits, weights, null, capacity), limit, Installed.auto(), (profit, bound) -> {});
    }

    /**
     * Does the best that can be done in some time, with quantities.
     *
     * @param profits the profit of one copy of each item
     * @param weights the weight of one copy of each item
     * @param quantities how many copies of each item there are
     * @param capacity the most weight that fits, from 0 up
     * @param limit how long the search may take
     * @return the best choice that was found
     */
    public static Packing attempt(long[] profits, long[] weights, long[] quantities, long capacity, Duration limit) {
        return attempt(profits, weights, quantities, capacity, limit, Installed.auto(), (profit, bound) -> {});
    }

    /**
     * Does the best that one strategy can do in some time, and passes its reports on.
     *
     * @param profits the profit of one copy of each item
     * @param weights the weight of one copy of each item
     * @param quantities how many copies of each item there are
     * @param capacity the most weight that fits, from 0 up
     * @param limit how long the search may take
     * @param strategy the strategy
     * @param listener takes the reports
     * @return the best choice that was found
     * @throws GaveUpException if the strategy does not take the problem
     */
    public static Packing attempt(
            long[] profits,
            long[] weights,
            long[] quantities,
            long capacity,
            Duration limit,
            Strategy strategy,
            Listener listener) {
        return attempt(new Lots(profits, weights, quantities, capacity), limit, strategy, listener);
    }

    private static Packing attempt(Lots lots, Duration limit, Strategy strategy, Listener listener) {
        Attempt attempt = strategy.attempt(
                lots.contest,
                limit,
                (best, bound) -> listener.report(lots.profitAt(best.margin()), lots.profitAt(bound)));
        return new Packing(
                lots, attempt.best(), attempt.bound(), attempt.setback().orElse(null));
    }

    /** {@return a new array of the chosen items' indices, in rising order} */
    public int[] items() {
        return items.clone();
    }

    /**
     * {@return how many copies of an item are chosen, which is 0 for one that is not among the {@link #items()}}
     *
     * @param item the item's index
     */
    public long count(int item) {
        int place = Arrays.binarySearch(items, item);
        return place < 0 ? 0 : counts[place];
    }

    /** {@return the chosen items' total profit} */
    public long profit() {
        return profit;
    }

    /** {@return the chosen items' total weight} */
    public long weight() {
        return weight;
    }

    /** {@return whether this is known to be a best choice} */
    public boolean isProved() {
        return setback == null;
    }

    /** {@return a profit that no choice exceeds} */
    public long bound() {
        return bound;
    }

    /** {@return why the search stopped short, or empty if the choice is proved} */
    public Optional<GaveUpException> setback() {
        return Optional.ofNullable(setback);
    }

    @Override
    public String toString() {
        return "Packing[profit=" + profit + ", weight=" + weight + ", items="
                + Rules.abridge(items.length, i -> items[i])
                + (Arrays.stream(counts).allMatch(count -> count == 1)
                        ? ""
                        : ", counts=" + Rules.abridge(counts.length, i -> counts[i]))
                + (isProved() ? "" : ", bound=" + bound) + "]";
    }
}
