/**
 * How a search is run: its time limit, its best result so far, and {@code auto}. <strong>It is no part of the
 * API</strong>, and may change in any release.
 */
@NullMarked
package dev.archery.internal.run;

import org.jspecify.annotations.NullMarked;
