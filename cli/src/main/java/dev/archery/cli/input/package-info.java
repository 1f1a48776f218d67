/**
 * Reads contests as people have them. {@link dev.archery.cli.input.Typed} reads arguments, and {@link
 * dev.archery.cli.input.Batch} files. It is no API.
 */
@NullMarked
package dev.archery.cli.input;

import org.jspecify.annotations.NullMarked;
