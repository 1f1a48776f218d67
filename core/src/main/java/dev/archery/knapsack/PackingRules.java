package dev.archery.knapsack;

import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** What a {@link Packer} asks of a choice. */
record PackingRules<T>(Fit fit, long minCount, long maxCount, List<Limit<T>> limits, boolean isMinimizing) {
    record Limit<T>(ToLongFunction<? super T> use, long max) {}

    static <T> PackingRules<T> none() {
        return new PackingRules<>(Fit.AT_MOST, 0, Packer.UNLIMITED, List.of(), false);
    }

    boolean hasCount() {
        return minCount > 0 || maxCount != Packer.UNLIMITED;
    }

    boolean isPlainKnapsack() {
        return fit == Fit.AT_MOST && !hasCount() && limits.isEmpty() && !isMinimizing;
    }

    PackingRules<T> withFit(Fit newFit) {
        return new PackingRules<>(newFit, minCount, maxCount, limits, isMinimizing);
    }

    PackingRules<T> withCount(long min, long max) {
        Lots.requireCapacity(min, "the minimum count");
        if (min > max) {
            throw new IllegalArgumentException("a count cannot go from " + min + " to " + max);
        }
        return new PackingRules<>(fit, min, max, limits, isMinimizing);
    }

    PackingRules<T> withLimit(Limit<T> limit) {
        Lots.requireCapacity(limit.max, "a limit");
        return new PackingRules<>(
                fit,
                minCount,
                maxCount,
                Stream.concat(limits.stream(), Stream.of(limit)).toList(),
                isMinimizing);
    }

    PackingRules<T> minimizing() {
        return new PackingRules<>(fit, minCount, maxCount, limits, true);
    }
}
