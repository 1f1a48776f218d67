/** Reads contests from JSON. It is no API. */
@NullMarked
package dev.archery.cli.input.json;

import org.jspecify.annotations.NullMarked;
