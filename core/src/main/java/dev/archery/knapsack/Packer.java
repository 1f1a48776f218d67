package dev.archery.knapsack;

import dev.archery.GaveUpException;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.internal.Installed;
import dev.archery.internal.run.Run;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Solves knapsack problems on lists of your own objects, within the limits of a {@link Packing}. It is immutable.
 *
 * @param <T> the type of the items
 */
public final class Packer<T> {
    private final ToLongFunction<? super T> value;
    private final ToLongFunction<? super T> weight;
    private final @Nullable ToLongFunction<? super T> quantity;
    private final @Nullable Strategy strategy;
    private final Packing.Listener listener;

    private Packer(
            ToLongFunction<? super T> value,
            ToLongFunction<? super T> weight,
            @Nullable ToLongFunction<? super T> quantity,
            @Nullable Strategy strategy,
            Packing.Listener listener) {
        this.value = Objects.requireNonNull(value, "value");
        this.weight = Objects.requireNonNull(weight, "weight");
        this.quantity = quantity;
        this.strategy = strategy;
        this.listener = Objects.requireNonNull(listener, "listener");
    }

    /**
     * {@return a packer that has one of each item, and uses the installed strategies}
     *
     * @param <T> the type of the items
     * @param value gives the profit of one copy of an item
     * @param weight gives its weight
     */
    public static <T> Packer<T> of(ToLongFunction<? super T> value, ToLongFunction<? super T> weight) {
        return new Packer<>(value, weight, null, null, (profit, bound) -> {});
    }

    /**
     * {@return this packer, for items with several copies}
     *
     * @param quantity gives how many copies of an item there are
     */
    public Packer<T> withQuantity(ToLongFunction<? super T> quantity) {
        return new Packer<>(value, weight, Objects.requireNonNull(quantity, "quantity"), strategy, listener);
    }

    /**
     * {@return this packer, with another strategy}
     *
     * @param strategy the strategy
     */
    public Packer<T> withStrategy(Strategy strategy) {
        return new Packer<>(value, weight, quantity, Objects.requireNonNull(strategy, "strategy"), listener);
    }

    /**
     * {@return this packer, with a listener to its long searches}
     *
     * @param listener takes the reports
     */
    public Packer<T> withListener(Packing.Listener listener) {
        return new Packer<>(value, weight, quantity, strategy, listener);
    }

    /**
     * {@return a best choice}
     *
     * @param items the items
     * @param capacity the most weight that fits
     * @throws GaveUpException if the search cannot finish
     */
    public Packing best(List<? extends T> items, long capacity) {
        return run(items, capacity, Deadline.NEVER).solve();
    }

    /**
     * {@return the best choice that can be found in some time, as {@link Strategy#attempt} finds it}
     *
     * @param items the items
     * @param capacity the most weight that fits
     * @param limit how long the search may take
     * @throws GaveUpException if the strategy does not take the problem
     */
    public Packing attempt(List<? extends T> items, long capacity, Duration limit) {
        return run(items, capacity, Deadline.after(limit)).attempt();
    }

    private Run<?, Packing> run(List<? extends T> items, long capacity, Deadline deadline) {
        long[] quantities =
                quantity == null ? null : items.stream().mapToLong(quantity).toArray();
        long[] profits = items.stream().mapToLong(value).toArray();
        Lots lots = Lots.of(profits, items.stream().mapToLong(weight).toArray(), quantities, capacity);
        return new PackingProblem(lots).run(strategy == null ? Installed.auto() : strategy, deadline, listener);
    }
}
