/**
 * The table of undominated sets, which items join by ascending reduced cost. Other packages see {@code ExpandingCore}, and the
 * {@code Candidates} that feed it. {@code States} is the table, {@code Flips} remembers each state's items, and {@code
 * ProximityBound} narrows it where the items are of few kinds.
 */
@NullMarked
package dev.archery.strategies.dp.expanding;

import org.jspecify.annotations.NullMarked;
