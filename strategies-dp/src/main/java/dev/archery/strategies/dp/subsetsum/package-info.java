/**
 * Filling the capacity with items of one ratio. Other packages see {@code ExactFill}, which turns such items into a {@code
 * SubsetSum} for three methods to share:
 *
 * <ul>
 *   <li>{@code DepthFirstFill} backtracks by ascending rank, and meets a table of the last items' totals in the
 *       middle. It is quick if many sets fill the capacity, however large the costs, and otherwise exponential.
 *   <li>{@code BalancedFill} takes indices times the largest cost to find the best total and the first index that is left
 *       out. Each further index that is left out takes at most as long again.
 *   <li>{@code BitsetFill} takes distinct costs times the capacity that the indices near the break can change, over 64.
 * </ul>
 */
@NullMarked
package dev.archery.strategies.dp.subsetsum;

import org.jspecify.annotations.NullMarked;
