/**
 * How a search is run, for a contest or a packing alike. <strong>It is no part of the API.</strong>
 *
 * <p>A {@link dev.archery.internal.run.Run} gives a {@link dev.archery.internal.run.Problem} to a strategy, and keeps
 * the {@code Findings}. {@code auto} makes it a {@code Race} of several strategies. A search stops by polling its
 * {@link dev.archery.internal.Deadline}. One that does not promise to gets a {@code Worker}, whose thread can be
 * interrupted and left behind. The caller's thread is never interrupted.
 */
@NullMarked
package dev.archery.internal.run;

import org.jspecify.annotations.NullMarked;
