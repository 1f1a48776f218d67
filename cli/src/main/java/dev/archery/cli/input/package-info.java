/**
 * Reads text, tables and numbers for {@code solve} and {@code pack}. It is no API.
 *
 * <p>One rule holds throughout: where two readings give different answers, the input is refused, and the error names
 * the flag or the change that settles it.
 */
@NullMarked
package dev.archery.cli.input;

import org.jspecify.annotations.NullMarked;
