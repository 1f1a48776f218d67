package dev.archery.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.Random;

/** The families of Pisinger's "Where are the hard knapsack problems?" (2005), and two that are nothing but ties. */
enum Family {
    UNCORRELATED,
    WEAKLY_CORRELATED,
    STRONGLY_CORRELATED,
    INVERSELY_CORRELATED,
    SUBSET_SUM,
    IDENTICAL,
    ONE_VALUE;

    private static final int RANGE = 1_000;
    private static final int OFFSET = RANGE / 10;

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    List<Integer> sizes(boolean quick) {
        if (quick) {
            return switch (this) {
                case UNCORRELATED -> List.of(100, 10_000);
                case STRONGLY_CORRELATED, SUBSET_SUM -> List.of(100, 1_000);
                default -> List.of();
            };
        }
        return switch (this) {
            case UNCORRELATED -> List.of(20, 50, 100, 1_000, 10_000, 100_000, 1_000_000);
            case WEAKLY_CORRELATED -> List.of(20, 50, 100, 1_000, 10_000, 100_000);
            case STRONGLY_CORRELATED, INVERSELY_CORRELATED, SUBSET_SUM -> List.of(100, 1_000, 10_000, 100_000);
            case IDENTICAL, ONE_VALUE -> List.of(1_000, 100_000);
        };
    }

    /** The number of rings counts the one for spare arrows. */
    Instance generate(int rings, long seed) {
        Random random = new Random(new Random(seed).nextLong());
        int fixedProfit = 1 + random.nextInt(RANGE);
        int fixedWeight = 1 + random.nextInt(RANGE);
        long[] profits = new long[rings - 1];
        long[] weights = new long[rings - 1];
        for (int item = 0; item < weights.length; item++) {
            int drawn = this == IDENTICAL ? fixedWeight : 1 + random.nextInt(RANGE);
            weights[item] = this == INVERSELY_CORRELATED ? drawn + OFFSET : drawn;
            profits[item] = switch (this) {
                case UNCORRELATED -> 1 + random.nextInt(RANGE);
                case WEAKLY_CORRELATED -> Math.max(1, drawn - OFFSET + random.nextInt(2 * OFFSET + 1));
                case STRONGLY_CORRELATED -> drawn + OFFSET;
                case INVERSELY_CORRELATED, SUBSET_SUM -> drawn;
                case IDENTICAL -> fixedProfit;
                // A ring that nobody hit is worth twice its profit, so this keeps the values equal.
                case ONE_VALUE -> drawn == 1 ? fixedProfit : 2L * fixedProfit;
            };
        }
        return Instance.withHalfTheWeight(profits, weights);
    }
}
