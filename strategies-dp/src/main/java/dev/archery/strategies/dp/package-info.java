/**
 * The strategy {@code dp}. It is no API.
 *
 * <p>{@code Schedule} decides which searches get slices of time, and no answer depends on it. A {@code Window} comes first on a packing, and solves
 * most of them. The expanding core solves any board. Here are three more: {@code InterceptBound}, for items on a few parallel lines; {@code
 * Remainders}, a bound for a packing that quantities usually reach; and {@code SmallestRanksFirst}, where very many sets reach the bound.
 *
 * <p>To add a search, implement {@code Search} for a {@code Subproblem}, list it in {@code Schedule}, and run it alone in
 * {@code TiedBoardsTest}.
 */
@NullMarked
package dev.archery.strategies.dp;

import org.jspecify.annotations.NullMarked;
