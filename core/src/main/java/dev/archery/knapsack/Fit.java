package dev.archery.knapsack;

/** How the chosen items' weight must compare with the capacity. */
public enum Fit {
    AT_MOST,
    /** The weights and the capacity may then be negative. */
    EXACTLY,
    /** It usually goes with {@link Packer#minimizing()}. */
    AT_LEAST
}
