/** The strategy {@code dfs}. Its class is public only for {@link java.util.ServiceLoader}, and is no API. */
@NullMarked
package dev.archery.strategies.dfs;

import org.jspecify.annotations.NullMarked;
