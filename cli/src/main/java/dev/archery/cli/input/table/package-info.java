/** Reads contests from tables. {@link dev.archery.cli.input.table.Table} decides what a table is. It is no API. */
@NullMarked
package dev.archery.cli.input.table;

import org.jspecify.annotations.NullMarked;
