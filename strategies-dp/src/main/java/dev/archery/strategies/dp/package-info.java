/**
 * The strategy {@code dp}. It is no API.
 *
 * <p>{@code Schedule} decides which searches get slices of time, and no answer depends on it. The expanding core is the
 * main one. Here are two more: {@code LowestRingsFirst}, where very many sets reach the bound, and {@code BellmanTable},
 * the textbook table, once the others have taken as long as it would.
 *
 * <p>To add a search, implement {@code Search} for a {@code Subproblem}, list it in {@code Schedule}, and run it alone in
 * {@code TiedBoardsTest}.
 */
@NullMarked
package dev.archery.strategies.dp;

import org.jspecify.annotations.NullMarked;
