package dev.archery.knapsack;

import dev.archery.GaveUpException;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.internal.Installed;
import dev.archery.internal.run.Lineup;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Solves knapsack problems on lists of your own objects, within the limits of a {@link Packing}. It is immutable. */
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

    /** {@return a packer that has one of each item, and uses the installed strategies} The functions describe one copy. */
    public static <T> Packer<T> of(ToLongFunction<? super T> value, ToLongFunction<? super T> weight) {
        return new Packer<>(value, weight, null, null, Packing.NO_LISTENER);
    }

    /** {@return this packer, for items with several copies} */
    public Packer<T> withQuantity(ToLongFunction<? super T> quantity) {
        return new Packer<>(value, weight, Objects.requireNonNull(quantity, "quantity"), strategy, listener);
    }

    public Packer<T> withStrategy(Strategy strategy) {
        return new Packer<>(value, weight, quantity, Objects.requireNonNull(strategy, "strategy"), listener);
    }

    /** {@return this packer, with a listener to its long searches} */
    public Packer<T> withListener(Packing.Listener listener) {
        return new Packer<>(value, weight, quantity, strategy, listener);
    }

    /**
     * {@return a best choice}
     *
     * @throws GaveUpException if the search cannot finish
     */
    public Packing best(List<? extends T> items, long capacity) {
        return Packing.find(lots(items, capacity), Lineup.requireExact(strategy()), Deadline.NEVER, listener)
                .proved();
    }

    /**
     * {@return the best choice that can be found in some time, as {@link Strategy#attempt} finds it}
     *
     * @throws GaveUpException if the strategy does not take the problem
     */
    public Packing attempt(List<? extends T> items, long capacity, Duration limit) {
        Deadline deadline = Deadline.after(limit);
        return Packing.find(lots(items, capacity), strategy(), deadline, listener);
    }

    private Strategy strategy() {
        return strategy == null ? Installed.auto() : strategy;
    }

    private Lots lots(List<? extends T> items, long capacity) {
        long[] quantities =
                quantity == null ? null : items.stream().mapToLong(quantity).toArray();
        long[] profits = items.stream().mapToLong(value).toArray();
        return Lots.of(profits, items.stream().mapToLong(weight).toArray(), quantities, capacity);
    }
}
