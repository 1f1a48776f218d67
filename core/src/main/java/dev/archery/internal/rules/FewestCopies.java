package dev.archery.internal.rules;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.SortedArrays;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a given number of copies that make an exact total, by backtracking from the heaviest.
 *
 * <p>A knapsack cannot be told to look only for so few, and with weights in the millions, the strategies fill the heap with longer
 * sums before they find a short one. This search needs no memory, and on everyday amounts it takes far fewer steps than the heaviest
 * has units. Where it takes more, it gives up, and the knapsack decides.
 */
final class FewestCopies {
    static final String NAME = "fewest-copies";

    /** The search recurses once for each copy. */
    static final int MAX_COPIES = 500;

    private static final long MAX_STEPS = 100_000_000;
    private static final int STEPS_PER_ITEM = 1_000;
    private static final int STEPS_PER_POLL = 1 << 14;

    private final Problem problem;
    private final Runnable poll;
    private final int[] heaviestFirst;
    private final long maxSteps;
    private long steps;

    // A list with an entry for each copy. The weights are negated, so that they ascend.
    private int[] items = {};
    private long[] keys = {};
    private long[] weightBefore = {};

    /** Takes what to run now and then, which may throw to end the search. */
    FewestCopies(Problem problem, Runnable poll) {
        this.problem = problem;
        this.poll = poll;
        long[] weights = problem.weight().uses();
        heaviestFirst = IntStream.range(0, problem.size())
                .filter(item -> problem.useful[item] > 0)
                .boxed()
                .sorted(Comparator.comparingLong(item -> -weights[item]))
                .mapToInt(item -> item)
                .toArray();
        // A strategy can meet in the middle, in about the square root of the number of choices.
        double toMeet =
                Math.pow(2, 2 + Arrays.stream(problem.useful).asDoubleStream().sum() / 2);
        long byWeight = Totals.largest(weights, problem.useful) + (long) STEPS_PER_ITEM * problem.size();
        maxSteps = Math.min(MAX_STEPS, Math.min(byWeight, (long) toMeet));
    }

    /** Returns whether every copy costs the same, and only the weight and the count are constrained. */
    static boolean suits(Problem problem) {
        return problem.weight().isExact()
                && problem.weightAndLimits() == 1
                && Arrays.stream(problem.values).allMatch(value -> value == -1);
    }

    long steps() {
        return steps;
    }

    boolean hasGivenUp() {
        return steps > maxSteps;
    }

    /** Returns the count of each item, or null if no choice has that many copies or the search has given up. */
    long @Nullable [] find(int copies) {
        long size = Arrays.stream(problem.useful)
                .map(useful -> Math.min(useful, copies))
                .sum();
        steps += size;
        if (hasGivenUp()) {
            return null;
        }
        items = new int[Guard.reserve(size, Integer.BYTES + 2 * Long.BYTES)];
        keys = new long[items.length];
        weightBefore = new long[items.length + 1];
        int index = 0;
        for (int item : heaviestFirst) {
            for (long copy = Math.min(problem.useful[item], copies); copy > 0; copy--, index++) {
                items[index] = item;
                keys[index] = -problem.weight().uses()[item];
                weightBefore[index + 1] = weightBefore[index] - keys[index];
            }
        }
        long[] counts = new long[problem.size()];
        return copies <= size && complete(0, copies, problem.weight().max(), counts) ? counts : null;
    }

    /** Adds some copies from an index on to the counts, and returns true, if there are any that weigh just what is missing. */
    private boolean complete(int from, int copies, long missing, long[] counts) {
        if (copies == 0) {
            return missing == 0;
        } else if (copies == 2) {
            return completeByAPair(from, missing, counts);
        }
        int size = items.length;
        long maxWeight = missing - (weightBefore[size] - weightBefore[size - copies + 1]);
        for (int index = SortedArrays.firstAbove(keys, from, -maxWeight - 1);
                index + copies <= size && weightBefore[index + copies] - weightBefore[index] >= missing && step();
                index = SortedArrays.firstAbove(keys, index, keys[index])) {
            if (complete(index + 1, copies - 1, missing + keys[index], counts)) {
                counts[items[index]]++;
                return true;
            }
        }
        return false;
    }

    /** Two indices close in from both ends, and each skips the weights that the other cannot match. */
    private boolean completeByAPair(int heavy, long missing, long[] counts) {
        for (int light = items.length - 1; heavy < light && step(); ) {
            long excess = -keys[heavy] - keys[light] - missing;
            if (excess == 0) {
                counts[items[heavy]]++;
                counts[items[light]]++;
                return true;
            } else if (excess > 0) {
                heavy = SortedArrays.firstAbove(keys, heavy, keys[heavy] + excess - 1);
            } else {
                light = SortedArrays.firstAbove(keys, heavy, keys[light] + excess) - 1;
            }
        }
        return false;
    }

    private boolean step() {
        if (++steps % STEPS_PER_POLL == 0) {
            poll.run();
        }
        return !hasGivenUp();
    }
}
