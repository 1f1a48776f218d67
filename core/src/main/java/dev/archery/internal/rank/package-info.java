/** How outcomes are found in their order. It is no API. */
@NullMarked
package dev.archery.internal.rank;

import org.jspecify.annotations.NullMarked;
