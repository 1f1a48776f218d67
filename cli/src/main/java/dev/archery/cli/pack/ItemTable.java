package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.InputText;
import dev.archery.knapsack.Fit;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes items of a table's rows, without its notes and totals. */
final class ItemTable {
    static final String ADD_A_HEADER = "add a header, such as the line 'weight' above a lone column";

    private static final int MAX_RANGES_SHOWN = 20;

    private final Sheet sheet;
    private final FileOptions options;
    private final Summaries summaries;
    private final List<Cells> notes;
    private final List<Cells> rows;
    private final Columns columns;

    private ItemTable(Sheet sheet, FileOptions options) {
        this.sheet = sheet;
        this.options = options;
        List<Cells> all = sheet.rows();
        Columns ofAll = columnsOf(all);
        notes = all.subList(Notes.start(sheet, ofAll, options), all.size());
        summaries = new Summaries(all.subList(0, all.size() - notes.size()), ofAll, options);
        rows = summaries.items();
        // A note or a label must not make a column pass for that of the names.
        columns = rows.size() == all.size() ? ofAll : columnsOf(rows);
    }

    static Items read(Sheet sheet, FileOptions options) {
        return new ItemTable(sheet, options).items();
    }

    private Columns columnsOf(List<Cells> sample) {
        try {
            return new Columns(sheet, sample, options);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("line " + sheet.header().names().line() + ": " + e.getMessage(), e);
        }
    }

    private Items items() {
        requireNoItemAboveTheHeader();
        requireCellsInPlace();
        new UnusedColumns(columns, rows, options).requireNoDoubt();
        Amounts weights = amounts(columns.of(Role.WEIGHT), options.kindOfWeights(), columns.label(Role.WEIGHT));
        Amounts values = columns.of(Role.VALUE) == columns.of(Role.WEIGHT)
                ? weights
                : amounts(columns.of(Role.VALUE), options.kindOfValues(), columns.label(Role.VALUE));
        long[] quantities = QuantityColumn.read(rows, columns.of(Role.QUANTITY), columns.label(Role.QUANTITY), options);
        List<Items.Limit> limits = IntStream.range(0, columns.limits().size())
                .mapToObj(this::limit)
                .toList();
        Rows named = new Rows(rows, this::name, quantities);
        // This comes last, since a bad item keeps a true total from adding up.
        summaries.requireNoDoubt();
        return new Items(named, weights, values, limits, capacity(weights), reading());
    }

    private Items.Limit limit(int index) {
        int column = columns.limits().get(index);
        String name = columns.names().get(column).isEmpty()
                ? "column " + (column + 1)
                : columns.names().get(column);
        Amounts uses = amounts(column, Amounts.Kind.NOT_NEGATIVE, name);
        return new Items.Limit(
                name, uses, uses.capacity(options.rules.limits().get(index).amount(), "--limit"));
    }

    private void requireNoItemAboveTheHeader() {
        for (Cells title : sheet.titles()) {
            if (!isACapacity(title)
                    && Amount.isIn(title, columns.of(Role.WEIGHT))
                    && Amount.isIn(title, columns.of(Role.VALUE))) {
                throw new IllegalArgumentException("line " + title.line()
                        + " could be an item; move it under the header, or " + FileOptions.skipAdvice(title.line()));
            }
        }
    }

    /** Only a header shows that a row may be short, or that the commas in a lone column are a part of its numbers. */
    private void requireCellsInPlace() {
        Cells first = sheet.header().names();
        BitSet used = columns.used();
        for (Cells row : rows) {
            if (!sheet.hasHeader() && row.size() != first.size()) {
                throw new IllegalArgumentException("line " + row.line() + " has " + row.size() + " cells, but line "
                        + first.line() + " has " + first.size() + "; give --skip with any line that is no item, or "
                        + (first.areBySpaces() ? "save the table as CSV" : ADD_A_HEADER));
            }
            try {
                sheet.header().fit(row, used);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "line " + row.line() + ": " + e.getMessage() + ", or " + FileOptions.skipAdvice(row.line()), e);
            }
        }
    }

    static boolean isACapacity(Cells title) {
        return title.filled().size() == 2 && title.get(0).equalsIgnoreCase("capacity") && Amount.isIn(title, 1);
    }

    /** Returns what a line such as "capacity,50" above the header gives. */
    private @Nullable BigDecimal capacity(Amounts weights) {
        List<Cells> lines =
                sheet.titles().stream().filter(ItemTable::isACapacity).toList();
        return lines.size() == 1 ? weights.capacity(lines.get(0).get(1), "the file's capacity") : null;
    }

    private Amounts amounts(int column, Amounts.Kind kind, String label) {
        return new Amounts(rows, column, kind, label, options.decimal);
    }

    private @Nullable String name(Cells row) {
        String name = columns.of(Role.NAME) == Columns.NONE ? null : row.get(columns.of(Role.NAME));
        if (name != null && InputText.isUndecoded(name)) {
            throw new IllegalArgumentException(
                    "line " + row.line() + ": the name cannot be read: " + InputText.quote(name));
        }
        return name;
    }

    /** Says which column has which role, and what is not used. */
    private String reading() {
        boolean isCounting = options.rules.fit() == Fit.EXACTLY && columns.of(Role.VALUE) == columns.of(Role.WEIGHT);
        List<String> roles = Stream.concat(
                        Stream.of(Role.values())
                                .filter(role -> columns.of(role) != Columns.NONE && !(role == Role.VALUE && isCounting))
                                .map(role -> role + ": " + columns.listed(List.of(columns.of(role)))),
                        columns.limits().stream().map(column -> "limit: " + columns.listed(List.of(column))))
                .toList();
        BitSet used = columns.used();
        List<Integer> otherColumns = IntStream.range(0, columns.names().size())
                .filter(column -> !used.get(column) && !columns.isBlank(rows, column))
                .boxed()
                .toList();
        List<String> unused = new ArrayList<>();
        if (!otherColumns.isEmpty()) {
            unused.add(columns.listed(otherColumns));
        }
        addLines(
                unused,
                sheet.titles().stream()
                        .filter(title -> !isACapacity(title))
                        .map(Cells::line)
                        .toList(),
                "title");
        addLines(unused, summaries.linesOfTotals(), "total");
        addLines(unused, notes.stream().map(Cells::line).toList(), "note");
        addLines(unused, sheet.skipped(), "skipped");
        boolean mayBeCosts = options.rules.fit() == Fit.EXACTLY && !isCounting && !options.rules.minimize;
        return String.join(", ", roles)
                + (unused.isEmpty() ? "" : "; not used: " + String.join(", ", unused))
                + (mayBeCosts ? "; the most value is best, unless you give --minimize" : "");
    }

    private static void addLines(List<String> unused, List<Long> lines, String reason) {
        List<String> ranges = LineRange.covering(lines);
        if (!ranges.isEmpty()) {
            String more = ranges.size() > MAX_RANGES_SHOWN ? " and others, " + lines.size() + " in all" : "";
            unused.add((lines.size() == 1 ? "line " : "lines ")
                    + String.join(",", ranges.subList(0, Math.min(ranges.size(), MAX_RANGES_SHOWN)))
                    + more + " (" + reason + ")");
        }
    }
}
