package dev.archery.cli.input.table;

import dev.archery.Contest;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the rows that R and pandas write: with names that have no cell in the header, or in aligned columns. */
final class RowNames implements Function<Cells, Contest> {
    private static final String REMEDY = "give each column a name in the header";

    private final Header header;
    private final Records records;
    private final Consumer<String> notes;
    private final int firstRead;
    private final boolean readsToTheEnd;

    /** R quotes a row's name even if it is a number, and leaves the hits bare. In the pattern, ~ is the delimiter. */
    private final Pattern quotedBeforeBare;

    private final @Nullable Alignment alignment;
    private final boolean hasAlignedNames;
    private final boolean hasNames;

    /** Whether the first row could be read as beginning with a name, which matters only if it is not read so. */
    private final boolean mayHaveNames;

    private @Nullable Function<Cells, Contest> named;
    private @Nullable Function<Cells, Contest> unnamed;

    private RowNames(
            Header header, String headerLine, char delimiter, Cells first, Records records, Consumer<String> notes) {
        this.header = header;
        this.records = records;
        this.notes = notes;
        int width = header.width();
        BitSet read = header.columnsRead();
        firstRead = Math.max(0, read.nextSetBit(0));
        readsToTheEnd = read.nextClearBit(firstRead) == width;
        quotedBeforeBare = Pattern.compile("(?:(?:\"[^\"]*+\"|[^\"~]*+)~){%d}+\"[^\"]*+\"~\\d"
                .replace("~", Pattern.quote(Character.toString(delimiter)))
                .formatted(firstRead));

        String line = records.firstLine();
        Alignment columns = delimiter == Records.SPACES ? Alignment.of(header, read, headerLine, notes) : null;
        Cells cut = columns == null ? null : columns.cut(line, first);
        // A name and a blank last cell could be a whole row under an indented header. pandas and R pad such a line.
        boolean fitsBothWays = cut != null
                && cut.size() > width
                && first.size() <= width
                && line.length() < headerLine.length()
                && !hasTextBeforeItsNumbers(first);
        alignment = cut == null || fitsBothWays ? null : columns;
        hasAlignedNames = cut != null && cut.size() > width;

        boolean hasAnExtraCell = first.size() == width + 1;
        // Beside a column that is not read, or with a word at the end, the extra cell could be any other as well.
        boolean beginsAnIndex = width > 1
                && read.cardinality() == width
                && !first.isList(0)
                && first.amount(0) <= 1
                && first.holdsNumbers(width);
        hasNames = hasAnExtraCell && (beginsAnIndex || hasTextBeforeItsNumbers(first));
        boolean isOnlyASeparator = first.at(width).isEmpty() && (read.get(width - 1) || !first.isNumber(width - 1));
        mayHaveNames = fitsBothWays || (hasAnExtraCell && width > 1 && !isOnlyASeparator);
    }

    /** Decides from the first row how all are read. That is by the header alone, unless they are aligned or have names. */
    static Function<Cells, Contest> layout(
            Header header, String headerLine, char delimiter, Cells first, Records records, Consumer<String> notes) {
        RowNames names = new RowNames(header, headerLine, delimiter, first, records, notes);
        if (names.hasNames || names.alignment != null) {
            return names;
        }
        if (names.mayHaveNames) {
            notes.accept(
                    "may begin with the row's name, but its first cell was not taken for that; if the rows have names, "
                            + REMEDY);
        }
        return header.layout(first);
    }

    @Override
    public Contest apply(Cells row) {
        int width = header.width();
        // Cutting takes as long again as splitting, so a full row whose numbers begin in their place is spared it.
        boolean isInPlace = readsToTheEnd && !hasAlignedNames && row.size() == width && row.isNumber(firstRead);
        Cells cut = alignment == null || isInPlace ? null : alignment.cut(records.firstLine(), row);
        // Unless the first row has a name, text to the left of the header may be just a long first cell.
        if (cut != null && (hasAlignedNames || cut.size() == width || row.size() > width)) {
            return cut.size() > width ? named(cut) : unnamed(cut);
        }
        // If the numbers begin in their place after an ignored column, the extra cell is at the other end.
        boolean hasAnExtraCell =
                row.size() == width + 1 && !row.at(width).isEmpty() && (firstRead == 0 || !row.isNumber(firstRead));
        if (hasNames && (hasAnExtraCell || hasTextBeforeItsNumbers(row))) {
            return named(row);
        }
        // A guess must not cost a row, so one that shows no sign of a name is read as the header says.
        if (named != null && unnamed == null) {
            notes.accept("shows no sign of a name, so in such rows the first cell was not taken for one");
        }
        return unnamed(row);
    }

    /** Returns whether the first column that is read holds a cell that cannot be meant for it, and the next one can. */
    private boolean hasTextBeforeItsNumbers(Cells row) {
        return header.namesAList(firstRead)
                ? !row.isList(firstRead) && row.isList(firstRead + 1)
                : (!row.at(firstRead).isEmpty() && !row.isNumber(firstRead) && row.isNumber(firstRead + 1))
                        || quotedBeforeBare.matcher(records.firstLine()).lookingAt();
    }

    private Contest named(Cells row) {
        if (named == null) {
            notes.accept(
                    "begins with a cell that the header lacks, so that was taken for its name, here and below; if it is not, "
                            + REMEDY);
            named = header.withRowNames().layout(row);
        }
        return named.apply(row);
    }

    private Contest unnamed(Cells row) {
        unnamed = unnamed == null ? header.layout(row) : unnamed;
        return unnamed.apply(row);
    }
}
