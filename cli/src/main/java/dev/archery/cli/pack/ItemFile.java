package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.DecimalMark;
import dev.archery.cli.input.Header;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Lines;
import dev.archery.cli.input.Table;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a file of items. Any bad line stops it, since a missing item would change the answer. */
final class ItemFile {
    static final String WITHOUT_A_HEADER =
            "remove any lines that are no items, and give --no-header and the columns' positions, as in --weight 1 --value 2";

    private static final int MOST_TITLES = 100;

    private final Table table;
    private final FileOptions options;
    private final List<Cells> titles = new ArrayList<>();
    private final List<Cells> rows = new ArrayList<>();

    private ItemFile(Table table, FileOptions options) {
        this.table = table;
        this.options = options;
    }

    static Items read(Lines lines, FileOptions options) throws IOException {
        if (lines.ahead().matches("(?s)\\s*[\\[{]\\s*([\\[{\"].*)?")) {
            throw new IllegalArgumentException("this is JSON, but pack takes a table; save the items as CSV");
        }
        ItemFile file = new ItemFile(new Table(lines, false), options);
        Cells first = file.next(null);
        if (first == null) {
            throw new IllegalArgumentException("the file is empty");
        } else if (options.layout != null && options.describeATable()) {
            throw new IllegalArgumentException(
                    "--layout is for a file without columns to name; leave out it or the others");
        } else if (options.layout != null) {
            return file.counted(List.of(first));
        } else if (options.noHeader) {
            return file.withoutAHeader(first);
        }
        return file.underAHeader(first);
    }

    /** Returns the next row that is not empty, or null at the end. */
    private @Nullable Cells next(@Nullable Header header) throws IOException {
        try {
            while (table.next()) {
                if (!table.isEmpty()) {
                    return header != null ? table.cellsUnder(header) : table.cells(this::isTheWayToSplit);
                }
            }
            return null;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("line " + table.line() + ": " + e.getMessage(), e);
        }
    }

    private boolean isTheWayToSplit(Cells cells) {
        return cells.filled().size() > 1
                && (options.noHeader || CountedItems.isAllNumbers(cells) || isACapacity(cells) || isAHeader(cells));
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
            if (rows.size() > Items.MOST + MOST_TITLES) {
                throw new IllegalArgumentException(Items.TOO_MANY);
            } else if (header == null || options.noHeader || !isRepeated(header, row)) {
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
        return CountedItems.read(rows, options);
    }

    /** Only a header shows that a row may be short, or that the commas in a lone column are a part of its numbers. */
    private Items withoutAHeader(Cells first) throws IOException {
        String advice = "add a header, such as the line 'weight' above a lone column";
        if (options.decimal == DecimalMark.COMMA && first.size() > 1 && first.separator() == ',') {
            throw new IllegalArgumentException("the commas could separate cells or decimals; " + advice);
        }
        rows.add(first);
        addTheRest(first.size() == 1 ? null : new Header(first));
        for (Cells row : rows) {
            if (row.size() != first.size()) {
                throw new IllegalArgumentException("line " + row.line() + " has " + row.size() + " cells, but line "
                        + first.line() + " has " + first.size() + "; remove any line that is no item, or "
                        + (first.areBySpaces() ? "save the table as CSV" : advice));
            }
        }
        return items(new Header(first));
    }

    private Items underAHeader(Cells first) throws IOException {
        for (Cells line = first; line != null; line = titles.size() < MOST_TITLES ? next(null) : null) {
            if (CountedItems.isPisingersCount(line) && titles.size() <= 1 && !options.describeATable()) {
                return counted(List.of(line));
            } else if (isAHeader(line)) {
                addTheRest(new Header(line));
                return items(new Header(line));
            }
            titles.add(line);
        }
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

    private Items items(Header header) {
        Columns columns = onLineOf(header.names(), () -> new Columns(header, rows, options));
        BitSet used = columns.used();
        for (Cells title : titles) {
            if (!isACapacity(title)
                    && Amount.isIn(title, columns.of(Role.WEIGHT))
                    && Amount.isIn(title, columns.of(Role.VALUE))) {
                throw new IllegalArgumentException(
                        "line " + title.line() + " could be an item; remove it, or move it under the header");
            }
        }
        for (Cells row : rows) {
            onLineOf(row, () -> header.fit(row, used));
        }
        columns.requireNoDoubt(rows);
        Amounts weights = amounts(columns, Role.WEIGHT);
        Amounts values = columns.of(Role.VALUE) == columns.of(Role.WEIGHT) ? weights : amounts(columns, Role.VALUE);
        Amounts quantities = columns.of(Role.QUANTITY) == Columns.NONE ? null : amounts(columns, Role.QUANTITY);
        List<Items.Row> named = IntStream.range(0, rows.size())
                .mapToObj(item -> new Items.Row(
                        rows.get(item).line(),
                        name(rows.get(item), columns.of(Role.NAME)),
                        quantities == null ? 1 : quantities.units(item)))
                .toList();
        Items items = new Items(named, weights, values, capacity(weights));
        new Summaries(items)
                .requireNone(item -> labels(rows.get(item), named.get(item).name()));
        return items;
    }

    private static boolean isACapacity(Cells title) {
        return title.filled().size() == 2 && title.get(0).equalsIgnoreCase("capacity") && Amount.isIn(title, 1);
    }

    /** Returns what a line such as "capacity,50" above the header gives. */
    private @Nullable BigDecimal capacity(Amounts weights) {
        List<Cells> lines = titles.stream().filter(ItemFile::isACapacity).toList();
        return lines.size() == 1 ? weights.capacity(lines.get(0).get(1), "the file's capacity") : null;
    }

    private Amounts amounts(Columns columns, Role role) {
        return new Amounts(rows, columns.of(role), role, columns.label(role), options.decimal);
    }

    private static @Nullable String name(Cells row, int column) {
        String name = column == Columns.NONE ? null : row.get(column);
        if (name != null && InputText.isUndecoded(name)) {
            throw new IllegalArgumentException(
                    "line " + row.line() + ": the name cannot be read: " + InputText.quote(name));
        }
        return name;
    }

    /** A spreadsheet has the label of a total in the first column, if not in that of the names. */
    private static List<String> labels(Cells row, @Nullable String name) {
        List<String> labels = new ArrayList<>(name == null ? List.of() : List.of(name));
        if (!row.isPlain(0) && !row.get(0).equals(name)) {
            labels.add(row.get(0));
        }
        return labels;
    }

    private static <T> T onLineOf(Cells row, Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("line " + row.line() + ": " + e.getMessage(), e);
        }
    }
}
