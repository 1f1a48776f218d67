package dev.archery.knapsack;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.internal.contest.Rules;
import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a plain 0/1 knapsack problem: the items with the most profit that fit a capacity. Of several such
 * choices it is one with the least weight. It holds no item without profit. It is immutable.
 */
public final class Packing {
    private record Installed(@Nullable ClassLoader loader, Strategy auto) {}

    /** Loading takes far longer than a small problem. The reference is soft, so that the class loader can be collected. */
    private static volatile SoftReference<@Nullable Installed> lastLoaded = new SoftReference<>(null);

    private final int[] items;
    private final long profit;
    private final long weight;

    private Packing(int[] items, long[] profits, long[] weights) {
        this.items = items;
        profit = Arrays.stream(items).mapToLong(item -> profits[item]).sum();
        weight = Arrays.stream(items).mapToLong(item -> weights[item]).sum();
    }

    /**
     * Solves a knapsack problem with the installed strategies.
     *
     * @param profits each item's profit
     * @param weights each item's weight
     * @param capacity the most weight that fits
     * @return the best choice
     * @see #best(long[], long[], long, Strategy)
     */
    public static Packing best(long[] profits, long[] weights, long capacity) {
        return best(profits, weights, capacity, auto());
    }

    /**
     * Solves a knapsack problem of fewer than a million items with one strategy.
     *
     * @param profits each item's profit, from 0 to 10<sup>12</sup>, or to half of that where the weight is 1
     * @param weights each item's weight, from 0 to 10<sup>12</sup>
     * @param capacity the most weight that fits, from 0 up
     * @param strategy the strategy, perhaps {@linkplain Strategies#withTimeout with a time limit}
     * @return the best choice
     * @throws IllegalArgumentException if the arrays differ in length, or anything is out of range
     * @throws GaveUpException if the strategy cannot finish
     */
    public static Packing best(long[] profits, long[] weights, long capacity, Strategy strategy) {
        requireInRange(profits.length, weights.length, capacity);
        // One more ring, worth 0, takes the spare arrows. An item without weight needs no search, and is worth 0 too.
        long[] values = new long[profits.length + 1];
        long[] hits = new long[profits.length + 1];
        for (int item = 0; item < profits.length; item++) {
            requireItemInRange(item, profits[item], weights[item]);
            if (weights[item] > 0) {
                hits[item] = weights[item] - 1;
                // A ring that Apeach hit gains twice its value. One that she did not hit must gain in the same measure.
                values[item] = weights[item] == 1 ? 2 * profits[item] : profits[item];
            }
        }
        long[] shots = strategy.solve(Contest.of(values, hits, Math.min(capacity, Rules.MAX_ARROWS)))
                .shots();
        int[] chosen = IntStream.range(0, profits.length)
                .filter(item -> profits[item] > 0 && shots[item] >= weights[item])
                .toArray();
        return new Packing(chosen, profits, weights);
    }

    private static Strategy auto() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        Installed installed = lastLoaded.get();
        if (installed == null || !Objects.equals(installed.loader(), loader)) {
            installed = new Installed(loader, Strategies.load().get("auto"));
            lastLoaded = new SoftReference<>(installed);
        }
        return installed.auto();
    }

    private static void requireItemInRange(int item, long profit, long weight) {
        long mostProfit = weight == 1 ? Rules.MAX_COUNT / 2 : Rules.MAX_COUNT;
        if (weight < 0 || weight > Rules.MAX_COUNT) {
            throw new IllegalArgumentException("weights[" + item + "] must be from 0 to 10^12, not " + weight);
        }
        if (profit < 0 || profit > mostProfit) {
            String most = weight == 1 ? "5 * 10^11 where the weight is 1" : "10^12";
            throw new IllegalArgumentException("profits[" + item + "] must be from 0 to " + most + ", not " + profit);
        }
    }

    private static void requireInRange(int profits, int weights, long capacity) {
        if (profits != weights) {
            throw new IllegalArgumentException("there are " + profits + " profits, but " + weights + " weights");
        }
        if (profits >= Rules.MAX_RINGS) {
            throw new IllegalArgumentException("there are " + profits + " items, and the limit is 999,999");
        }
        if (capacity < 0) {
            throw new IllegalArgumentException("the capacity is negative: " + capacity);
        }
    }

    /** {@return a new array of the chosen items' indices, in rising order} */
    public int[] items() {
        return items.clone();
    }

    /** {@return the chosen items' total profit} */
    public long profit() {
        return profit;
    }

    /** {@return the chosen items' total weight} */
    public long weight() {
        return weight;
    }

    @Override
    public String toString() {
        return "Packing[profit=" + profit + ", weight=" + weight + ", items="
                + Rules.abridge(items.length, i -> items[i]) + "]";
    }
}
