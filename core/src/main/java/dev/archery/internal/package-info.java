/** What several parts of the core share. It is no API. */
@NullMarked
package dev.archery.internal;

import org.jspecify.annotations.NullMarked;
