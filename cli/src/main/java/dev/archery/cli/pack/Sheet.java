package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.Header;
import java.util.List;
import java.util.Set;

/**
 * A table as a file has it, before its columns have roles and its rows are known to be items.
 *
 * @param header the first row, if the table has no header
 * @param titles the lines above the header
 * @param skipped the lines that {@code --skip} has left out, and copies of the header
 * @param blank the lines with nothing on them
 */
record Sheet(
        Header header, boolean hasHeader, List<Cells> titles, List<Cells> rows, List<Long> skipped, Set<Long> blank) {
    static Sheet withoutAHeader(List<Cells> rows, List<Long> skipped, Set<Long> blank) {
        return new Sheet(new Header(rows.get(0)), false, List.of(), rows, skipped, blank);
    }

    /** Returns the columns' names, which are empty without a header. */
    List<String> names() {
        return hasHeader
                ? header.names()
                : header.names().stream().map(cell -> "").toList();
    }
}
