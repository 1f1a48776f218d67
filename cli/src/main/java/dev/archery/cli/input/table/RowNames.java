package dev.archery.cli.input.table;

import dev.archery.Contest;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads rows that begin with a name for which the header has no cell, as R and pandas write them. */
final class RowNames implements Function<Cells, Contest> {
    private final Header header;
    private final Consumer<String> notes;
    private final Function<Cells, Contest> named;
    private @Nullable Function<Cells, Contest> nameless;

    RowNames(Header header, Cells firstRow, Consumer<String> notes) {
        this.header = header;
        this.notes = notes;
        notes.accept(
                "has one cell more than the header, so the first cell of each row was taken for its name; if it is not, give each column a name in the header");
        named = header.withRowNames().layout(firstRow);
    }

    /** Returns whether the first row, which begins with the text, has a name, and not a stray cell somewhere else. */
    static boolean areIn(Cells row, String text, char delimiter, Header header) {
        int width = header.width();
        if (width < 2 || row.size() != width + 1 || row.isList(0)) {
            return false;
        }
        // R quotes a row's name. pandas counts from 0, or has words, and puts white space between the cells.
        boolean isQuoted = text.startsWith("\"");
        boolean couldBeginAnIndex = row.amount(0) <= 1;
        return header.readsEveryColumn()
                ? row.holdsNumbers(width) && (isQuoted || couldBeginAnIndex)
                : !row.at(width).isEmpty() && (isQuoted || (couldBeginAnIndex && Character.isWhitespace(delimiter)));
    }

    /** The names are a guess from one row, so it must not cost a row that fits the header as it stands. */
    @Override
    public Contest apply(Cells row) {
        if (row.size() > header.width()) {
            return named.apply(row);
        }
        if (nameless == null) {
            notes.accept("has no cell more than the header, so it and any later such row were read without a name");
            nameless = header.layout(row);
        }
        return nameless.apply(row);
    }
}
