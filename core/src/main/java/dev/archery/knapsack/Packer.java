package dev.archery.knapsack;

import dev.archery.GaveUpException;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.internal.Installed;
import dev.archery.internal.Quantities;
import dev.archery.internal.run.Lineup;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Solves knapsack problems on lists of your own objects, within the limits of a {@link Packing}. It is immutable.
 *
 * <p>The rules {@link #withFit}, {@link #withCount}, {@link #withLimit} and {@link #minimizing} combine freely. With any of them,
 * and in a ranking, a value is at least -10<sup>12</sup>. The values, the weights and the uses of each limit may then add up to at
 * most 10<sup>18</sup>, over all copies that could be chosen, and the weights of an exact fit to 10<sup>17</sup>.
 */
public final class Packer<T> {
    /**
     * A quantity or a maximum count without a limit. If nothing else limits the copies of an item that improves the total or has a
     * negative weight, that is an {@link IllegalArgumentException}.
     */
    public static final long UNLIMITED = Quantities.UNLIMITED;

    private final ToLongFunction<? super T> value;
    private final ToLongFunction<? super T> weight;
    private final @Nullable ToLongFunction<? super T> quantity;
    private final PackingRules<T> rules;
    private final @Nullable Strategy strategy;
    private final Packing.@Nullable Listener listener;

    private Packer(
            ToLongFunction<? super T> value,
            ToLongFunction<? super T> weight,
            @Nullable ToLongFunction<? super T> quantity,
            PackingRules<T> rules,
            @Nullable Strategy strategy,
            Packing.@Nullable Listener listener) {
        this.value = Objects.requireNonNull(value, "value");
        this.weight = Objects.requireNonNull(weight, "weight");
        this.quantity = quantity;
        this.rules = rules;
        this.strategy = strategy;
        this.listener = listener;
    }

    /** {@return a packer that has one of each item, and uses the installed strategies} The functions describe one copy. */
    public static <T> Packer<T> of(ToLongFunction<? super T> value, ToLongFunction<? super T> weight) {
        return new Packer<>(value, weight, null, PackingRules.none(), null, null);
    }

    /** {@return this packer, for items with several copies, or {@link #UNLIMITED} ones} */
    public Packer<T> withQuantity(ToLongFunction<? super T> quantity) {
        return new Packer<>(value, weight, Objects.requireNonNull(quantity, "quantity"), rules, strategy, listener);
    }

    /** {@return this packer, with another relation of the weight to the capacity than {@link Fit#AT_MOST}} */
    public Packer<T> withFit(Fit fit) {
        return with(rules.withFit(Objects.requireNonNull(fit, "fit")));
    }

    /** {@return this packer, for choices of {@code min} to {@code max} copies in all} */
    public Packer<T> withCount(long min, long max) {
        return with(rules.withCount(min, max));
    }

    /**
     * {@return this packer, with one more capacity}
     *
     * @param use what one copy uses of it, from 0 to 10<sup>12</sup>
     * @param max from 0 to 10<sup>18</sup>
     */
    public Packer<T> withLimit(ToLongFunction<? super T> use, long max) {
        return with(rules.withLimit(new PackingRules.Limit<>(Objects.requireNonNull(use, "use"), max)));
    }

    /** {@return this packer, for values that are costs: the best choice has the least total} */
    public Packer<T> minimizing() {
        return with(rules.minimizing());
    }

    private Packer<T> with(PackingRules<T> newRules) {
        return new Packer<>(value, weight, quantity, newRules, strategy, listener);
    }

    public Packer<T> withStrategy(Strategy strategy) {
        return new Packer<>(value, weight, quantity, rules, Objects.requireNonNull(strategy, "strategy"), listener);
    }

    /** {@return this packer, with a listener to its long searches} It hears nothing until a choice meets the rules. */
    public Packer<T> withListener(Packing.Listener listener) {
        return new Packer<>(value, weight, quantity, rules, strategy, Objects.requireNonNull(listener, "listener"));
    }

    /**
     * {@return a best choice, or the proof that no choice meets the rules}
     *
     * @throws GaveUpException if the search cannot finish
     */
    public Packing best(List<? extends T> items, long capacity) {
        return find(items, capacity, Lineup.requireExact(strategy()), Deadline.NEVER)
                .proved();
    }

    /**
     * {@return the best choice that can be found in some time, as {@link Strategy#attempt} finds it}
     *
     * @throws GaveUpException if the strategy does not take the problem
     */
    public Packing attempt(List<? extends T> items, long capacity, Duration limit) {
        return find(items, capacity, strategy(), Deadline.after(limit));
    }

    /**
     * {@return all choices that meet the rules, best first, and those with equal totals in any order} Two choices differ in the
     * count of some item. Each is found only when the stream is read that far, so {@linkplain Stream#limit limit} it. Reading
     * throws {@link GaveUpException} if the search cannot finish; the choices before that are still the best, in order.
     */
    public Stream<Packing> ranking(List<? extends T> items, long capacity) {
        return attempts(items, capacity, Lineup.requireExact(strategy()), Deadline.NEVER)
                .map(Packing::proved)
                .filter(Packing::hasChoice);
    }

    /**
     * {@return a {@link #ranking} under one time limit, which begins now} Each element is an {@link #attempt} on the choices that are
     * left. The stream ends after the first that is not {@code OPTIMAL}, so its last element says whether the choices or the time ran out.
     */
    public Stream<Packing> attemptRanking(List<? extends T> items, long capacity, Duration limit) {
        return attempts(items, capacity, strategy(), Deadline.after(limit));
    }

    private Strategy strategy() {
        return strategy == null ? Installed.auto() : strategy;
    }

    private Packing find(List<? extends T> items, long capacity, Strategy chosen, Deadline deadline) {
        if (!rules.isPlainKnapsack()) {
            return search(items, capacity, false).next(chosen, deadline, listener);
        }
        Lots lots = Lots.of(
                numbers(items, value), numbers(items, weight), quantities(items), capacity, Lineup.isAuto(chosen));
        return Packing.find(lots, chosen, deadline, listener);
    }

    private Stream<Packing> attempts(List<? extends T> items, long capacity, Strategy chosen, Deadline deadline) {
        return search(items, capacity, true).stream(chosen, deadline, listener);
    }

    private RuleSearch search(List<? extends T> items, long capacity, boolean isRanking) {
        return new RuleSearch(
                items, numbers(items, value), numbers(items, weight), quantities(items), capacity, rules, isRanking);
    }

    private long @Nullable [] quantities(List<? extends T> items) {
        return quantity == null ? null : numbers(items, quantity);
    }

    private long[] numbers(List<? extends T> items, ToLongFunction<? super T> number) {
        long[] numbers = new long[items.size()];
        int index = 0;
        for (T item : items) {
            numbers[index++] = number.applyAsLong(item);
        }
        return numbers;
    }
}
