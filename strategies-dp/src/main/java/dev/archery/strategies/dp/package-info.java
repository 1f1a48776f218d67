/** The strategy {@code dp}. Its class is public only for {@link java.util.ServiceLoader}, and is no API. */
@NullMarked
package dev.archery.strategies.dp;

import org.jspecify.annotations.NullMarked;
