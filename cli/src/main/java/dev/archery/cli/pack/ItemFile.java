package dev.archery.cli.pack;

import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Lines;
import dev.archery.cli.input.Numbers;
import dev.archery.cli.input.Subtotals;
import dev.archery.cli.input.table.Records;
import dev.archery.cli.shared.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Pisinger's format, or a table with a header. Any bad line stops it, since a missing item would change the answer. */
final class ItemFile {
    private static final Pattern COUNT_AND_CAPACITY = Pattern.compile("\\h*\\d+\\h+\\d[\\d.]*\\h*");
    private static final int MOST_TITLES = 20;

    private final Records records;
    private final Columns columns;
    private final Points points;
    private final Consumer<String> notes;
    private final Set<String> noted = new HashSet<>();

    private ItemFile(Lines lines, Columns columns, Points points, Consumer<String> notes) {
        this.points = points;
        records = new Records(lines, false);
        this.columns = columns;
        this.notes = notes;
    }

    static Items read(InputStream bytes, Columns columns, Points points, Consumer<String> notes) throws IOException {
        ItemFile file = new ItemFile(Lines.of(bytes), columns, points, notes);
        String first = file.next();
        if (first == null) {
            throw Failure.usage("the file is empty");
        }
        try {
            return COUNT_AND_CAPACITY.matcher(first).matches() && !columns.areNamed() ? file.pisingers() : file.table();
        } catch (IllegalArgumentException e) {
            throw Failure.usage("line " + file.records.line() + ": " + e.getMessage());
        }
    }

    private @Nullable String next() throws IOException {
        String line = records.next();
        while (line != null && Records.isEmpty(line)) {
            line = records.next();
        }
        return line;
    }

    /** A line "count capacity", a line "profit weight" for each item, and perhaps a solution of 0s and 1s. */
    private Items pisingers() throws IOException {
        List<String> first = records.cellsAsWritten(Records.SPACES);
        long count = Numbers.whole(first.get(0), "the count of items");
        String promise = "in Pisinger's format the first line promises " + count + " items";
        Items items = new Items(
                new Amounts("the weight", points),
                new Amounts("the profit", points),
                Numbers.decimal(first.get(1), "the capacity"));
        while (items.rows.size() < count) {
            if (next() == null) {
                throw Failure.usage(promise + ", but there are " + items.rows.size() + "; a table needs a header");
            }
            List<String> cells = records.cellsAsWritten(Records.SPACES);
            if (cells.size() != 2) {
                throw new IllegalArgumentException(promise + ", but this is not a profit and a weight");
            }
            items.add(new Items.Row(records.line(), null, 1), cells.get(1), cells.get(0));
        }
        if (next() != null) {
            List<String> solution = records.cellsAsWritten(Records.SPACES);
            if (solution.size() != count
                    || !solution.stream().allMatch(List.of("0", "1")::contains)
                    || next() != null) {
                throw new IllegalArgumentException(promise + ", but there are more lines; a table needs a header");
            }
        }
        return items;
    }

    /** Lines of one cell above the header are titles. The first line of several cells must be the header. */
    private Items table() throws IOException {
        long firstLine = records.line();
        List<String> title = null;
        do {
            List<String> widest = List.of();
            for (char delimiter : Records.DELIMITERS) {
                List<String> cells = cellsOrNone(delimiter);
                if (isAHeader(cells, delimiter)) {
                    if (title != null) {
                        notes.accept(
                                "what stands above the header on line " + records.line() + " was taken for a title");
                    }
                    return rows(cells, delimiter);
                }
                widest = delimiter != Records.SPACES && filled(cells) > filled(widest) ? cells : widest;
            }
            if (filled(widest) > 1) {
                throw new IllegalArgumentException(columns.missingWeights(widest)
                        + (Numbers.looksNumeric(widest.get(0))
                                ? ". A table needs a header, and Pisinger's format a first line 'count capacity'"
                                : ""));
            }
            title = title == null ? cellsOrNone(Records.SPACES) : title;
        } while (records.line() - firstLine < MOST_TITLES && next() != null);
        throw Failure.usage("line " + firstLine + ": " + columns.missingWeights(title));
    }

    /** A single column has commas, so that 1,000 is refused. A sentence that has the word "weight" is still a title. */
    private boolean isAHeader(List<String> cells, char delimiter) {
        return columns.hasWeights(cells)
                && (cells.size() > 1 || delimiter == ',')
                && (delimiter != Records.SPACES || columns.in(cells).areSeveral());
    }

    private List<String> cellsOrNone(char delimiter) throws IOException {
        try {
            return records.cellsAsWritten(delimiter);
        } catch (IllegalArgumentException e) {
            // Quotes that make no sense with this delimiter may with the next.
            return List.of();
        }
    }

    private static long filled(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isBlank()).count();
    }

    private Items rows(List<String> header, char delimiter) throws IOException {
        Columns.Places places = columns.in(header);
        points.seeDelimiter(delimiter);
        Items items = new Items(amounts(header, places.weight()), amounts(header, places.value()), null);
        Subtotals subtotals = new Subtotals();
        while (next() != null) {
            List<String> cells = records.cellsAsWritten(delimiter);
            if (cells.size() > header.size() && filled(cells.subList(header.size(), cells.size())) > 0) {
                throw new IllegalArgumentException("the row has " + cells.size() + " cells, but the header has "
                        + header.size() + "; a cell that holds '" + delimiter + "' needs quotes");
            }
            String name = places.name() == Columns.NONE
                    ? null
                    : at(cells, places.name()).strip();
            cells.forEach(ItemFile::refuseALabelOfTotals);
            long quantity = places.quantity() == Columns.NONE
                    ? 1
                    : Numbers.whole(
                            at(cells, places.quantity()),
                            header.get(places.quantity()).strip());
            items.add(
                    new Items.Row(records.line(), name, quantity),
                    at(cells, places.weight()),
                    at(cells, places.value()));
            if (subtotals.add(items.weights.last(), items.values.last())) {
                noteOnce("equals the sum of rows above it, and was taken for an item; if it is a total, remove it");
            }
            if (name != null && name.indexOf('\uFFFD') >= 0) {
                noteOnce("has a name with bytes that could not be read; save the file as UTF-8");
            }
        }
        places.assumptions(header).ifPresent(notes);
        return items;
    }

    private static void refuseALabelOfTotals(String cell) {
        if (InputText.isALabelOfTotals(InputText.tidy(cell))) {
            throw new IllegalArgumentException(InputText.quote(cell.strip())
                    + " marks a row of totals, not an item; remove the row, or reword that cell");
        }
    }

    private void noteOnce(String ofTheLine) {
        if (noted.add(ofTheLine)) {
            notes.accept("line " + records.line() + " " + ofTheLine);
        }
    }

    private Amounts amounts(List<String> header, int column) {
        return new Amounts(header.get(column).strip(), points);
    }

    private static String at(List<String> cells, int column) {
        return column < cells.size() ? cells.get(column) : "";
    }
}
