/**
 * The strategy {@code dp}. It is no API.
 *
 * <p>{@code Schedule} decides which searches get slices of time, and no answer depends on it. The expanding core is the
 * main one. Here are three more: {@code QuickFill}, a first try at a packing with many free items; {@code Remainders}, a
 * bound for a packing that quantities usually reach; and {@code SmallestRanksFirst}, where very many sets reach the bound.
 *
 * <p>To add a search, implement {@code Search} for a {@code Subproblem}, list it in {@code Schedule}, and run it alone in
 * {@code TiedBoardsTest}.
 */
@NullMarked
package dev.archery.strategies.dp;

import org.jspecify.annotations.NullMarked;
