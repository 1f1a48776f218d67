/**
 * Filling the arrows with items of one ratio. Other packages see {@code ExactFill}, which turns such items into a {@code
 * SubsetSum} for three methods to share:
 *
 * <ul>
 *   <li>{@code DepthFirstFill} backtracks from the lowest ring up, and meets a table of the highest rings' totals in the
 *       middle. It is quick if many sets fill the arrows, however large the costs, and otherwise exponential.
 *   <li>{@code BalancedFill} takes places times the largest cost to find the best total and the first place that is left
 *       out. Each further place that is left out takes at most as long again.
 *   <li>{@code BitsetFill} takes distinct costs times the arrows that the places near the break can change, over 64.
 * </ul>
 */
@NullMarked
package dev.archery.strategies.dp.subsetsum;

import org.jspecify.annotations.NullMarked;
