package dev.archery.knapsack;

import dev.archery.Contest;
import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.SearchResult;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.internal.Installed;
import dev.archery.internal.contest.ItemContest;
import dev.archery.internal.contest.Rules;
import dev.archery.internal.run.ContestAdapter;
import dev.archery.internal.run.Lineup;
import dev.archery.internal.run.Run;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a knapsack problem: the items with the most profit that fit a capacity. Of several such choices it has
 * the least weight, and of those it may be any. It holds no item whose profit is 0 or less. It is immutable.
 *
 * <p>Under the further rules of a {@link Packer}, it is any choice with the best total, and there may be none: see {@link #status()}.
 * Asking for the items or the totals of a packing without a choice is a {@link NoSuchElementException}.
 *
 * <p>It comes from a {@link Packer}, or from the short forms here. There may be a million items. A weight is from 0 to
 * 10<sup>12</sup>, and a profit no more than that. A quantity is from 0 to 10<sup>9</sup> or {@link Packer#UNLIMITED}, and counts as
 * one item for each of its binary digits, and for each 10<sup>12</sup> of profit or weight that its copies add up to. The capacity is
 * from 0 to 10<sup>18</sup>. Anything else is an {@link IllegalArgumentException}, as a total profit above that may be.
 */
public final class Packing implements SearchResult {
    /** Whether there is a choice, and whether that is proved. Only further rules can leave a packing without one. */
    public enum Status {
        /** The choice is proved to be a best one. */
        OPTIMAL,
        /** The choice meets the rules, but the search stopped short, so there may be a better one. */
        FEASIBLE,
        /** It is proved that no choice meets the rules, not even the empty one. */
        INFEASIBLE,
        /** The search stopped short before it found a choice. There may be one. */
        UNKNOWN
    }

    /** Hears from a long search whenever its profit or its bound has improved, as an {@link dev.archery.Attempt.Listener} does. */
    @FunctionalInterface
    public interface Listener {
        /**
         * Takes a report.
         *
         * @param bound as {@link Packing#bound()}
         */
        void report(long profit, long bound);
    }

    private final Lots.@Nullable Picks picks;
    private final long profit;
    private final long weight;
    private final long bound;
    private final Optional<GaveUpException> setback;
    private final List<Effort> efforts;

    Packing(Lots.@Nullable Picks picks, long profit, long weight, long bound, SearchResult ending) {
        this.picks = picks;
        this.profit = profit;
        this.weight = weight;
        this.bound = bound;
        setback = ending.setback();
        efforts = ending.efforts();
    }

    /** Solves a plain knapsack. */
    static Packing find(Lots lots, Strategy strategy, Deadline deadline, @Nullable Listener listener) {
        long certain = lots.certainProfit();
        Run.Result result = run(
                lots,
                strategy,
                deadline,
                listener == null ? null : (best, bound) -> listener.report(certain + best.gain(), certain + bound));
        ItemSet best = result.best();
        return new Packing(
                lots.picks(best),
                certain + best.gain(),
                lots.certainWeight() + best.cost(),
                certain + result.bound(),
                result);
    }

    /** The edge at which lots become the knapsack of a run. The listener hears of each better gain or bound. */
    static Run.Result run(
            Lots lots, Strategy strategy, Deadline deadline, @Nullable ObjLongConsumer<ItemSet> listener) {
        Contest contest = new ItemContest(lots.weights(), lots.profits(), lots.count(), lots.room());
        Lineup lineup = Lineup.of(strategy, contest, deadline);
        Knapsack items = Knapsack.of(lots.weights(), lots.profits(), lots.count(), lots.room(), false);
        ContestAdapter adapter = ContestAdapter.ofPacking(contest, items);
        return new Run(items, lineup, adapter, listener == null ? null : withoutRepeats(listener)).attempt();
    }

    private static ObjLongConsumer<ItemSet> withoutRepeats(ObjLongConsumer<ItemSet> listener) {
        long[] lastReport = {-1, -1};
        return (best, bound) -> {
            if (best.gain() != lastReport[0] || bound != lastReport[1]) {
                lastReport[0] = best.gain();
                lastReport[1] = bound;
                listener.accept(best, bound);
            }
        };
    }

    /** Gives up unless this is proved. */
    Packing proved() {
        if (setback.isPresent()) {
            throw setback.get();
        }
        return this;
    }

    /**
     * {@return a best choice, with one of each item}
     *
     * @throws GaveUpException if the search cannot finish
     */
    public static Packing best(long[] profits, long[] weights, long capacity) {
        return find(Lots.of(profits, weights, null, capacity, true), Installed.auto(), Deadline.NEVER, null)
                .proved();
    }

    /**
     * {@return a best choice, with several copies of an item} The profits and weights are for one copy.
     *
     * @throws GaveUpException if the search cannot finish
     */
    public static Packing best(long[] profits, long[] weights, long[] quantities, long capacity) {
        return find(Lots.of(profits, weights, quantities, capacity, true), Installed.auto(), Deadline.NEVER, null)
                .proved();
    }

    /** {@return the best choice that can be found in some time, with one of each item} */
    public static Packing attempt(long[] profits, long[] weights, long capacity, Duration limit) {
        return find(Lots.of(profits, weights, null, capacity, true), Installed.auto(), Deadline.after(limit), null);
    }

    public Status status() {
        if (isProved()) {
            return hasChoice() ? Status.OPTIMAL : Status.INFEASIBLE;
        }
        return hasChoice() ? Status.FEASIBLE : Status.UNKNOWN;
    }

    /** {@return whether this holds a choice, which may be the empty one} If not, {@link #status()} says whether none exists. */
    public boolean hasChoice() {
        return picks != null;
    }

    private Lots.Picks requireChoice() {
        if (picks == null) {
            throw new NoSuchElementException(setback.map(why -> "no choice was found: " + why.getMessage())
                    .orElse("no choice meets the rules"));
        }
        return picks;
    }

    /** {@return a new array of the chosen items' indices, in ascending order} */
    public int[] items() {
        return requireChoice().items().clone();
    }

    /**
     * {@return the chosen items in their order, each once, however many copies of it are chosen}
     *
     * @throws IllegalArgumentException if the list has another size
     */
    public <T> List<T> select(List<? extends T> items) {
        if (items.size() != requireChoice().listed()) {
            throw new IllegalArgumentException(
                    requireChoice().listed() + " items were packed, but the list has " + items.size());
        }
        return Arrays.stream(items()).<T>mapToObj(new ArrayList<>(items)::get).toList();
    }

    /** {@return how many copies of an item are chosen, which is 0 for one that is not among the {@link #items()}} */
    public long count(int item) {
        int index = Arrays.binarySearch(requireChoice().items(), item);
        return index < 0 ? 0 : requireChoice().count(index);
    }

    /** {@return the total of the chosen copies' values, which is a cost if the packer minimizes} */
    public long profit() {
        requireChoice();
        return profit;
    }

    public long weight() {
        requireChoice();
        return weight;
    }

    /**
     * {@return a profit that no choice exceeds, or if the packer minimizes, a cost that none falls below}
     *
     * @throws NoSuchElementException if no choice meets the rules
     */
    @Override
    public long bound() {
        if (isProved()) {
            requireChoice();
        }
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
        if (!hasChoice()) {
            return "Packing[" + status() + "]";
        }
        int[] items = items();
        boolean hasCopies = Arrays.stream(items).anyMatch(item -> count(item) > 1);
        return "Packing[profit=" + profit + ", weight=" + weight + ", items="
                + Rules.abridge(items.length, i -> items[i])
                + (hasCopies ? ", counts=" + Rules.abridge(items.length, i -> count(items[i])) : "")
                + (isProved() ? "" : ", bound=" + bound) + "]";
    }
}
