/** Reads contests: typed ones, and batches in JSON or in a table. It is no API. */
@NullMarked
package dev.archery.cli.input.contest;

import org.jspecify.annotations.NullMarked;
