/**
 * A contest as a 0/1 knapsack: the toolkit on which Archery's own strategies are built, and on which yours can be.
 *
 * <p>Data flows one way. A contest becomes a {@link dev.archery.knapsack.Knapsack} of items, a {@link
 * dev.archery.knapsack.KnapsackStrategy} chooses an {@link dev.archery.knapsack.ItemSet}, and that becomes the outcome.
 * On its way the search tells an {@link dev.archery.knapsack.Incumbent} of better sets and tighter bounds.
 *
 * <p>If you have profits and weights and no contest, {@link dev.archery.knapsack.Packing} is all that you need:
 *
 * <pre>{@code
 * Packing best = Packing.best(new long[] {60, 100, 120}, new long[] {10, 20, 30}, 50);
 * best.items();  // [1, 2]
 * best.profit(); // 220
 * }</pre>
 */
@NullMarked
package dev.archery.knapsack;

import org.jspecify.annotations.NullMarked;
