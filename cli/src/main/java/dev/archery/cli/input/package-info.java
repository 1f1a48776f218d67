/** What all readers of contests share, and {@link dev.archery.cli.input.Typed} for arguments. It is no API. */
@NullMarked
package dev.archery.cli.input;

import org.jspecify.annotations.NullMarked;
