/**
 * The 0/1 knapsack: the toolkit on which Archery's own strategies are built, and on which yours can be.
 *
 * <p>Data flows one way. A contest or a list of items becomes a {@link dev.archery.knapsack.Knapsack}, a {@link
 * dev.archery.knapsack.KnapsackStrategy} chooses an {@link dev.archery.knapsack.ItemSet}, and that becomes the outcome
 * or the packing. On its way the search tells an {@link dev.archery.knapsack.Incumbent} of better sets and tighter bounds.
 *
 * <p>If you have items and no contest, {@link dev.archery.knapsack.Packer} is all that you need.
 */
@NullMarked
package dev.archery.knapsack;

import org.jspecify.annotations.NullMarked;
