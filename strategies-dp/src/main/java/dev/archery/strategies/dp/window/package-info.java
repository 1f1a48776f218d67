/**
 * The first try, which solves most packings: the table of undominated sets on a few items, with the least possible set-up. Other packages
 * see {@code Window}. {@code Nearest} chooses its items, and {@code PackedTables} holds its states.
 */
@NullMarked
package dev.archery.strategies.dp.window;

import org.jspecify.annotations.NullMarked;
