/** Finds the solutions in a file, and tells them from those of other puzzles. It is no API. */
@NullMarked
package dev.archery.judge.source;

import org.jspecify.annotations.NullMarked;
