/**
 * Runs a person's own solution to the puzzle and says where it is wrong. It serves the command line, and offers no Java
 * API. Start reading at {@link dev.archery.judge.Judge}.
 */
@NullMarked
package dev.archery.judge;

import org.jspecify.annotations.NullMarked;
