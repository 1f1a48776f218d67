/**
 * Searches that can be paused, and the ways to combine them. Other packages see {@code Search}, and the list {@code Ints}.
 */
@NullMarked
package dev.archery.strategies.dp.search;

import org.jspecify.annotations.NullMarked;
