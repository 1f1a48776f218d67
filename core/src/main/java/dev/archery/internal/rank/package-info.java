/** How a knapsack's sets, and with them a contest's outcomes, are found in their order. It is no API. */
@NullMarked
package dev.archery.internal.rank;

import org.jspecify.annotations.NullMarked;
