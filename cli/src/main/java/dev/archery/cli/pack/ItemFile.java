package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.DecimalMark;
import dev.archery.cli.input.Header;
import dev.archery.cli.input.Lines;
import dev.archery.cli.input.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a file of items. Any bad line stops it, since a missing item would change the answer. */
final class ItemFile {
    static final String WITHOUT_A_HEADER = "give --no-header and the columns' positions with --weight and --value,"
            + " and --skip with any line that is no item";

    private static final int MOST_TITLES = 100;

    private final Table table;
    private final FileOptions options;
    private final List<Cells> titles = new ArrayList<>();
    private final List<Cells> rows = new ArrayList<>();
    private final List<Long> skipped = new ArrayList<>();
    private final Set<Long> blank = new HashSet<>();
    private long bytes;

    private ItemFile(Table table, FileOptions options) {
        this.table = table;
        this.options = options;
    }

    static Items read(Lines lines, FileOptions options) throws IOException {
        lines.skipBlankLines();
        if (JsonItems.beginWith(lines.ahead())) {
            return ItemTable.read(JsonItems.read(lines, options), options);
        }
        ItemFile file = new ItemFile(new Table(lines, false), options);
        Cells first = file.next(null);
        if (first == null) {
            throw new IllegalArgumentException("the file is empty");
        } else if (options.layout != null && options.describeATable()) {
            throw new IllegalArgumentException(
                    "--layout is for a file without columns to name; it does not go with --weight, --value, --name, --limit or --no-header");
        } else if (options.layout != null) {
            return file.counted(List.of(first));
        } else if (options.noHeader) {
            return file.withoutAHeader(first);
        }
        return file.underAHeader(first);
    }

    /** Returns the next row that is neither empty nor skipped, or null at the end. */
    private @Nullable Cells next(@Nullable Header header) throws IOException {
        try {
            while (table.next()) {
                if (table.isEmpty()) {
                    noteIfBlank();
                } else if (options.skips(table.line())) {
                    skipped.add(table.line());
                    table.passOver(header);
                } else {
                    return header != null ? table.cellsUnder(header) : table.cells(this::isTheWayToSplit);
                }
            }
            return null;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("line " + table.line() + ": " + e.getMessage(), e);
        }
    }

    /** Of several blank lines only the last is kept, so that an endless run of them takes no memory. */
    private void noteIfBlank() {
        if (table.isBlank()) {
            blank.remove(table.line() - 1);
            blank.add(table.line());
        }
    }

    private boolean isTheWayToSplit(Cells cells) {
        return cells.filled().size() > 1
                && (options.noHeader
                        || CountedItems.isAllNumbers(cells)
                        || ItemTable.isACapacity(cells)
                        || isAHeader(cells));
    }

    /** Any title can be split at its spaces, so there the word "weight" is not enough. */
    private boolean isAHeader(Cells line) {
        boolean isByPosition = options.weight != null && options.weight.matches("\\d{1,2}");
        return numbersIn(line) < (isByPosition ? 1 : (line.filled().size() + 1) / 2)
                && Columns.has(Role.WEIGHT, line, options)
                && (!line.areBySpaces() || Columns.areAllKnown(line, options));
    }

    private static long numbersIn(Cells line) {
        return IntStream.range(0, line.size())
                .filter(column -> Amount.isIn(line, column))
                .count();
    }

    private void addTheRest(@Nullable Header header) throws IOException {
        for (Cells row = next(header); row != null; row = next(header)) {
            bytes += row.bytes();
            Rows.requireRoomFor(rows.size() + skipped.size(), bytes);
            if (header != null && !options.noHeader && isRepeated(header, row)) {
                skipped.add(row.line());
            } else {
                rows.add(row);
            }
        }
    }

    private static boolean isRepeated(Header header, Cells row) {
        return !row.isPlain(0)
                && row.get(0).equals(header.names().get(0))
                && row.filled().equals(header.names().filled());
    }

    private Items counted(List<Cells> start) throws IOException {
        rows.addAll(start);
        addTheRest(null);
        return CountedItems.read(Sheet.withoutAHeader(rows, skipped, blank), options);
    }

    private Items withoutAHeader(Cells first) throws IOException {
        if (options.decimal == DecimalMark.COMMA && first.size() > 1 && first.separator() == ',') {
            throw new IllegalArgumentException(
                    "the commas could separate cells or decimals; " + ItemTable.ADD_A_HEADER);
        }
        rows.add(first);
        addTheRest(first.size() == 1 ? null : new Header(first));
        if (options.weight == null) {
            requireNoListInARow(rows);
        }
        return ItemTable.read(Sheet.withoutAHeader(rows, skipped, blank), options);
    }

    /** Read as a table, such a row would be one item. Read as a list, 1,200 would be two. */
    private static void requireNoListInARow(List<Cells> lines) {
        if (lines.size() == 1 && numbersIn(lines.get(0)) > 1 && CountedItems.isAllNumbers(lines.get(0))) {
            throw new IllegalArgumentException("the file is one row of numbers; put each item on a line of its own");
        }
    }

    private Items underAHeader(Cells first) throws IOException {
        for (Cells line = first; line != null; line = titles.size() < MOST_TITLES ? next(null) : null) {
            if (CountedItems.isPisingersCount(line)
                    && titles.size() <= 1
                    && !options.describeATable()
                    && !options.namesQuantities()) {
                return counted(List.of(line));
            } else if (isAHeader(line)) {
                addTheRest(new Header(line));
                return ItemTable.read(new Sheet(new Header(line), true, titles, rows, skipped, blank), options);
            }
            titles.add(line);
        }
        requireNoListInARow(titles);
        if (CountedItems.couldBeginWith(first)) {
            return counted(titles);
        }
        Cells widest = Collections.max(
                titles, Comparator.comparingInt(line -> line.filled().size()));
        if (numbersIn(widest) > 0) {
            throw new IllegalArgumentException(
                    "line " + widest.line() + ": no header names a column of weights; add one, or " + WITHOUT_A_HEADER);
        }
        throw new IllegalArgumentException("line " + widest.line() + ": " + Columns.whyNoWeights(widest, options));
    }
}
