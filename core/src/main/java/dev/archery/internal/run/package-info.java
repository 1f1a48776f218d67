/**
 * How a search is run. <strong>It is no part of the API.</strong>
 *
 * <p>A {@code Run} gives one knapsack to a {@code Lineup} of strategies, which {@code Race} if there are several, and
 * keeps their {@code Findings}. {@code ContestRun} is the edge at which a contest becomes that knapsack, and {@code Packing}
 * the edge for a list of items. A search stops by polling its deadline. One that does not promise to gets a {@code
 * Worker}, whose thread can be interrupted and left behind. The caller's thread is never interrupted.
 */
@NullMarked
package dev.archery.internal.run;

import org.jspecify.annotations.NullMarked;
