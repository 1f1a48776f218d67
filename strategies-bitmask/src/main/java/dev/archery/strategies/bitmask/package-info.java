/** The strategy {@code bitmask}. Its class is public only for {@link java.util.ServiceLoader}, and is no API. */
@NullMarked
package dev.archery.strategies.bitmask;

import org.jspecify.annotations.NullMarked;
