/** Prints results, errors and progress. It is no API. */
@NullMarked
package dev.archery.cli.output;

import org.jspecify.annotations.NullMarked;
