package dev.archery.cli.input.table;

import dev.archery.Contest;
import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Lines;
import dev.archery.cli.input.Numbers;
import dev.archery.cli.input.Row;
import dev.archery.cli.input.Subtotals;
import java.io.IOException;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a table in its {@link Dialect}. Every record is a row or an error, unless it is empty or a header. */
public final class TableReader {
    /** What the numbers in a header are. */
    public enum Columns {
        VALUE,
        INDEX;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What the user has said of the table. Notes tell the user of what was decided without that. */
    public record Options(
            Defaults defaults,
            boolean mayHaveHeader,
            @Nullable Columns columns,
            Consumer<String> notes) {
        int rings() {
            return defaults.rings();
        }

        /** On so small a board, a row of hits may well look like a header, and a date in a title like a row. */
        boolean hasFewRings() {
            return rings() < 7;
        }
    }

    private final Records records;
    private final Start start;
    private final Options options;
    private final Consumer<Row> rows;
    private final Subtotals subtotals = new Subtotals();
    private boolean hasDecided;
    private boolean hasDoubted;
    private boolean hasNamedALabel;
    private char delimiter;
    private @Nullable Header header;

    /** As written. It is kept only until the first row, since a line can be huge. */
    private String headerLine = "";

    /** Reads the rows under the latest header, and is made when the first of them comes. */
    private @Nullable Function<Cells, Contest> layout;

    public TableReader(Lines lines, Options options, Consumer<Row> rows) {
        this.records = new Records(lines, true);
        this.start = new Start(records, options, rows);
        this.options = options;
        this.rows = rows;
    }

    public boolean hasBegun() {
        return hasDecided || records.hasReadAhead();
    }

    public void rejectTitles(String cause) {
        start.rejectTitles(cause);
    }

    /** Reads one record, and passes its row on if it is one. Returns false at the end. */
    public boolean readRecord() throws IOException {
        try {
            String text = records.next();
            if (text == null) {
                return false;
            } else if (!Records.isEmpty(text)) {
                if (hasDecided || beginsTheRows(text)) {
                    read(cells(text));
                } else {
                    headerLine = text;
                }
            }
        } catch (IllegalArgumentException e) {
            rows.accept(new Row.Bad(records.line(), String.valueOf(e.getMessage())));
        } catch (OutOfMemoryError e) {
            rows.accept(new Row.TooLarge(records.line(), ""));
        }
        return true;
    }

    private boolean beginsTheRows(String text) throws IOException {
        Dialect dialect = start.dialect(text);
        if (dialect != null) {
            hasDecided = true;
            delimiter = dialect.delimiter();
            header = dialect.header();
        }
        return dialect != null && dialect.beginsWithARow();
    }

    /** Most rows are plain numbers, which need no CSV parser. Without a header, spaces may separate them in any table. */
    private Cells cells(String line) throws IOException {
        long[] plain = Numbers.plainList(line, header == null && line.indexOf(delimiter) < 0 ? ' ' : delimiter);
        return plain != null ? new Cells(plain) : records.cells(delimiter);
    }

    private void read(Cells cells) {
        Header next = header == null ? Header.amongRows(cells, options) : header.again(cells);
        if (next == null) {
            rows.accept(new Row.Good(records.line(), contest(cells)));
            return;
        }
        subtotals.beginAGroup();
        if (next.couldBeChance() || (next != header && next.labels.areBare() && !next.isAllKnown())) {
            options.notes().accept(Dialect.takenFor(records.line(), "header"));
        }
        // Where files were joined, each has its header, and not always with the columns in the same order.
        layout = next == header && !(layout instanceof RowNames) ? layout : null;
        header = next;
        headerLine = layout == null ? records.firstLine() : "";
    }

    private Contest contest(Cells cells) {
        String label = cells.labelOfTotals();
        if (label != null) {
            if (!hasNamedALabel) {
                hasNamedALabel = true;
                note("has the cell " + InputText.quote(label)
                        + ", which marks a row of totals; if it is a contest, reword that cell");
            }
            subtotals.beginAGroup();
            throw new IllegalArgumentException(
                    "this is a row of totals, not a contest: it holds the sums of rows above it");
        }
        layout = layout == null ? layoutFrom(cells) : layout;
        Contest contest = layout.apply(cells);
        double[] hits = new double[contest.rings()];
        for (int ring = 0; ring < hits.length; ring++) {
            hits[ring] = (double) contest.hits(ring);
        }
        if (subtotals.add(hits)) {
            note("was taken for a contest, though it holds the sums of the rows above it");
        }
        if (!hasDoubted && options.mayHaveHeader() && Header.couldBeOne(contest, cells)) {
            hasDoubted = true;
            note(
                    "was taken for a contest, though it holds each ring's value once; if it is a header, split the file at this line");
        }
        return contest;
    }

    private Function<Cells, Contest> layoutFrom(Cells firstRow) {
        if (header == null) {
            return new Headless(options.defaults(), this::note);
        }
        // pandas prints the name of its index on a line of its own, which shows nothing of how the rows are written.
        if (delimiter == Records.SPACES && firstRow.stream().noneMatch(Cells::holdsNumbers)) {
            throw new IllegalArgumentException("the row has no numbers");
        }
        String written = headerLine;
        headerLine = "";
        return RowNames.layout(header.above(firstRow), written, delimiter, firstRow, records, this::note);
    }

    private void note(String ofTheLine) {
        options.notes().accept("line " + records.line() + " " + ofTheLine);
    }
}
