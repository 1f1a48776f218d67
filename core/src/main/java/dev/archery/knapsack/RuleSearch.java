package dev.archery.knapsack;

import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.internal.Quantities;
import dev.archery.internal.contest.Rules;
import dev.archery.internal.rules.BranchAndBound;
import dev.archery.internal.rules.Constraint;
import dev.archery.internal.rules.KnapsackSolver;
import dev.archery.internal.rules.PlainKnapsack;
import dev.archery.internal.rules.Problem;
import dev.archery.internal.run.Lineup;
import dev.archery.internal.run.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The edge at which items and rules become a problem, and its choices become packings, best first. */
final class RuleSearch {
    private final long[] values;
    private final long[] weights;

    /** The search always maximizes, so costs are negated. */
    private final long sign;

    private final BranchAndBound search;

    <T> RuleSearch(
            List<? extends T> items,
            long[] values,
            long[] weights,
            long @Nullable [] quantities,
            long capacity,
            PackingRules<T> rules,
            boolean isRanking) {
        this.values = values;
        this.weights = weights;
        sign = rules.isMinimizing() ? -1 : 1;
        Lots.requireSize(values.length);
        requireSigned(values, "profits");
        long[] ones = new long[values.length];
        Arrays.fill(ones, 1);
        if (quantities != null) {
            Quantities.requireInRange(quantities);
        }
        List<Constraint> limits = new ArrayList<>();
        for (PackingRules.Limit<T> limit : rules.limits()) {
            long[] uses = items.stream().mapToLong(limit.use()).toArray();
            Lots.requireWeights(uses, "limits[" + limits.size() + "].uses");
            limits.add(new Constraint(uses, Constraint.NO_MIN, limit.max()));
        }
        Problem problem = Problem.of(
                Arrays.stream(values).map(value -> sign * value).toArray(),
                quantities == null ? ones : quantities,
                weight(rules.fit(), capacity),
                limits,
                rules.hasCount() ? new Constraint(ones, rules.minCount(), rules.maxCount()) : null);
        search = new BranchAndBound(problem, isRanking);
    }

    private Constraint weight(Fit fit, long capacity) {
        if (fit != Fit.EXACTLY) {
            Lots.requireCapacity(capacity, "the capacity");
            Lots.requireWeights(weights, "weights");
        } else if (capacity < -Rules.MAX_ARROWS || capacity > Rules.MAX_ARROWS) {
            throw new IllegalArgumentException("an exact total must be from -10^18 to 10^18, not " + capacity);
        } else {
            requireSigned(weights, "weights");
        }
        return new Constraint(
                weights,
                fit == Fit.AT_MOST ? Constraint.NO_MIN : capacity,
                fit == Fit.AT_LEAST ? Constraint.NO_MAX : capacity);
    }

    private static void requireSigned(long[] numbers, String name) {
        Rules.requireInRange(numbers, name, -Rules.MAX_COUNT, Rules.MAX_COUNT, "from -10^12 to 10^12");
    }

    /** Finds the next packing. A timeout of the strategy is for all of its knapsacks together. */
    Packing next(Strategy strategy, Deadline limit, Packing.@Nullable Listener listener) {
        Deadline deadline = Lineup.deadlineOf(strategy, limit);
        BranchAndBound.Result result = search.next(
                (knapsack, reports) -> solve(knapsack, strategy, deadline, reports), deadline, (value, bound) -> {
                    if (listener != null) {
                        listener.report(sign * value, sign * bound);
                    }
                });
        long[] counts = result.counts();
        if (counts == null) {
            return new Packing(null, 0, 0, sign * result.bound(), result);
        }
        int[] chosen = IntStream.range(0, counts.length)
                .filter(item -> counts[item] > 0)
                .toArray();
        return new Packing(
                new Lots.Picks(
                        counts.length,
                        chosen,
                        Arrays.stream(chosen).mapToLong(item -> counts[item]).toArray()),
                Arrays.stream(chosen)
                        .mapToLong(item -> counts[item] * values[item])
                        .sum(),
                Arrays.stream(chosen)
                        .mapToLong(item -> counts[item] * weights[item])
                        .sum(),
                sign * result.bound(),
                result);
    }

    /** Returns the packings up to the first that is not optimal. */
    Stream<Packing> stream(Strategy strategy, Deadline limit, Packing.@Nullable Listener listener) {
        Spliterator<Packing> packings = new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
            private boolean hasEnded;

            @Override
            public boolean tryAdvance(Consumer<? super Packing> action) {
                if (hasEnded) {
                    return false;
                }
                Packing packing = next(strategy, limit, listener);
                hasEnded = packing.status() != Packing.Status.OPTIMAL;
                action.accept(packing);
                return true;
            }

            /** A parallel stream would otherwise solve a thousand ahead. */
            @Override
            public @Nullable Spliterator<Packing> trySplit() {
                return null;
            }
        };
        return StreamSupport.stream(packings, false);
    }

    private static KnapsackSolver.Answer solve(
            PlainKnapsack knapsack, Strategy strategy, Deadline deadline, ObjLongConsumer<long[]> reports) {
        Lots lots = Lots.ofAnyQuantities(
                knapsack.profits, knapsack.weights, knapsack.quantities, knapsack.capacity, Lineup.isAuto(strategy));
        Run.Result result = Packing.run(
                lots,
                strategy,
                deadline,
                (best, bound) -> reports.accept(lots.counts(best), lots.certainProfit() + bound));
        return new KnapsackSolver.Answer(lots.counts(result.best()), lots.certainProfit() + result.bound(), result);
    }
}
