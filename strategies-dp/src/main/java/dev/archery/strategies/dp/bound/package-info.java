/**
 * Relaxations, and the subproblems that they bound. Other packages see {@code Subproblem} and its {@code Relaxation}.
 * {@code CardinalityBound} tightens one by the number of items.
 */
@NullMarked
package dev.archery.strategies.dp.bound;

import org.jspecify.annotations.NullMarked;
