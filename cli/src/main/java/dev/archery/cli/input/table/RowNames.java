package dev.archery.cli.input.table;

import dev.archery.Contest;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads rows that begin with a name for which the header has no cell, as R and pandas write them. */
final class RowNames implements Function<Cells, Contest> {
    /** R numbers the rows in quotes, and quotes no other number. */
    private static final Pattern AS_R_WRITES = Pattern.compile("\"\\d++\"(?!.*\"\\d++\")");

    private final Header header;
    private final Consumer<String> notes;
    private Function<Cells, Contest> layout;
    private boolean isAGuess;

    RowNames(Header header, Cells firstRow, boolean isAGuess, Consumer<String> notes) {
        this.header = header;
        this.isAGuess = isAGuess;
        this.notes = notes;
        notes.accept(
                "begins with a cell that the header lacks, so the first cell of each row was taken for its name; if it is not, give each column a name in the header");
        layout = header.withRowNames().layout(firstRow);
    }

    /** Returns whether the header's line and the first row's look just as R or pandas writes them. */
    static boolean areMarked(Header header, String headerLine, Cells row, String rowLine) {
        boolean hasAnExtraCell = row.size() == header.width() + 1;
        boolean mayEndBlank = header.ignores(header.width() - 1);
        if (headerLine.startsWith("\"") && AS_R_WRITES.matcher(rowLine).lookingAt()) {
            boolean couldBeAnId = header.ignores(0) && row.isNumber(1);
            // R quotes an empty text, so a bare empty cell is only a separator at the end of the line.
            return hasAnExtraCell
                    && !couldBeAnId
                    && (!row.at(header.width()).isEmpty() || (rowLine.endsWith("\"\"") && mayEndBlank));
        }
        // pandas leaves the header blank above the names, and pads all lines to one length.
        String name = row.get(0);
        return rowLine.startsWith(name + " ")
                && headerLine.startsWith(" ".repeat(name.length() + 1))
                && rowLine.length() == headerLine.length()
                && (hasAnExtraCell || (rowLine.endsWith(" ") && mayEndBlank));
    }

    /** Beside a column that is not read, or with a word at the end, the extra cell could be any other as well. */
    static boolean areLikely(Header header, Cells row) {
        return header.width() > 1
                && row.size() == header.width() + 1
                && header.readsEveryColumn()
                && !row.isList(0)
                && row.amount(0) <= 1
                && row.holdsNumbers(header.width());
    }

    /** A guess must not cost a row, so the first row without the extra cell ends it. */
    @Override
    public Contest apply(Cells row) {
        if (isAGuess && row.at(header.width()).isEmpty()) {
            isAGuess = false;
            notes.accept("has no extra cell, so from there on no cell was taken for a row's name");
            layout = header.layout(row);
        }
        return layout.apply(row);
    }
}
