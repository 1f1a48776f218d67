package dev.archery.cli.input.table;

import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.Lines;
import dev.archery.cli.input.Numbers;
import dev.archery.cli.input.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a table is, from its start: its titles, its delimiter, and its header or the lack of one. Every record
 * after that is a row or an error, unless it is empty or the header again.
 */
public final class Table {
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
    public record Options(boolean mayHaveHeader, @Nullable Columns columns, Consumer<String> notes) {}

    /** The comma comes late, since it also stands inside the lists and decimals of tables that use another. */
    private static final List<Character> DELIMITERS = List.of('\t', ';', '|', ',', Cells.SPACES);

    /** A row of nothing but delimiters is empty, and so are Markdown's rules and code fences. */
    private static final Pattern EMPTY =
            Pattern.compile("[\\s\\h\\u200B,;|\"]*+|(?=.*--)[\\s\\h,;|\":-]*+|\\h*```[A-Za-z]*\\h*");

    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final int MOST_TITLES = 100;

    /** With fewer rings than this, a row of hits may well be the board's values in another order. */
    private static final int TOO_MANY_FOR_CHANCE = 6;

    private final Records records;
    private final Defaults defaults;
    private final Options options;
    private final Consumer<Row> rows;
    private final Sums sums = new Sums();

    /** The lines of words so far. The last may yet turn out to be a header. */
    private final List<Long> titles = new ArrayList<>();

    private List<String> lastTitle = List.of();
    private @Nullable Cells cells;
    private Layout layout;

    public Table(Lines lines, Defaults defaults, Options options, Consumer<Row> rows) {
        this.records = new Records(lines);
        this.defaults = defaults;
        this.options = options;
        this.rows = rows;
        layout = new Headless(defaults);
    }

    public boolean hasBegun() {
        return cells != null || records.hasUnread();
    }

    /** Reads one record, and passes its row on if it is one. Returns false at the end. */
    public boolean readRecord() throws IOException {
        Records.Entry record = records.next();
        if (record == null) {
            return false;
        }
        if (record.flaw() != null) {
            rows.accept(new Row.Bad(record.line(), record.flaw()));
        } else if (!EMPTY.matcher(record.text()).matches() && (cells != null || beginsTheRows(record))) {
            try {
                List<String> row = Objects.requireNonNull(cells).of(record.text());
                if (!isTheHeaderAgain(row)) {
                    rows.accept(new Row.Good(record.line(), sums.contestOf(row, layout)));
                }
            } catch (IllegalArgumentException e) {
                rows.accept(new Row.Bad(record.line(), String.valueOf(e.getMessage())));
            }
        }
        return true;
    }

    /** Lines that were taken for titles are bad rows after all, if no table comes under them. */
    public void rejectTitles(String cause) {
        titles.forEach(line -> rows.accept(new Row.Bad(line, cause)));
        titles.clear();
    }

    /** Returns whether the record is the first row, and not a title or a header. */
    private boolean beginsTheRows(Records.Entry record) {
        String text = record.text();
        // With a number for each ring it could be a contest, and so is never a title.
        boolean hasEnoughNumbers =
                NUMBER.matcher(text).results().limit(defaults.rings()).count() == defaults.rings();
        List<String> widest = List.of();
        for (char delimiter : DELIMITERS) {
            List<String> row = delimiter == ',' || text.indexOf(delimiter) >= 0 ? split(text, delimiter) : List.of();
            Header header = new Header(row, defaults, options);
            boolean bySpaces = delimiter == Cells.SPACES;
            // Any title falls into cells at its spaces, so there one known word is not enough.
            if (options.mayHaveHeader() && header.isUnmistakable() && (!bySpaces || header.isAllKnown())) {
                titles.clear();
                cells = new Cells(delimiter);
                layout = header;
                return false;
            }
            long filled = row.stream().filter(cell -> !cell.isEmpty()).count();
            if ((filled > 1 || (delimiter == ',' && !isAHeaderBySpaces(text)))
                    && (!bySpaces || hasEnoughNumbers)
                    && Headless.isData(row)) {
                beginWithData(delimiter);
                return true;
            }
            widest = !bySpaces && row.size() > widest.size() ? row : widest;
        }
        if (!options.mayHaveHeader() || titles.size() == MOST_TITLES || widest.isEmpty()) {
            rejectTitles("this line is neither a contest nor a header");
            cells = new Cells(',');
            return true;
        }
        lastTitle = widest;
        if (hasEnoughNumbers && !new Header(widest, defaults, options).isPlausible() && defaults.rings() > 2) {
            rows.accept(new Row.Bad(
                    record.line(), "this line has numbers enough for a contest, but is neither one nor a header"));
        } else {
            titles.add(record.line());
        }
        return false;
    }

    /** Numbers between spaces are one list to a comma, also if they are the board's values. */
    private boolean isAHeaderBySpaces(String text) {
        Header header = new Header(text.length() < 10_000 ? split(text, Cells.SPACES) : List.of(), defaults, options);
        return options.mayHaveHeader() && header.isUnmistakable() && header.isAllKnown();
    }

    private void beginWithData(char delimiter) {
        cells = new Cells(delimiter);
        Header header = new Header(lastTitle, defaults, options);
        if (header.isPlausible()) {
            layout = header;
        } else {
            titles.forEach(line ->
                    options.notes().accept("line " + line + " was taken for a title; --no-header makes it a row"));
        }
        titles.clear();
    }

    /** Where files were joined, each has its header, and not always with the columns in the same order. */
    private boolean isTheHeaderAgain(List<String> row) {
        if (!(layout instanceof Header current)) {
            return false;
        }
        if (!row.equals(current.names)) {
            boolean couldBeOne = current.labels.areBareNumbers()
                    ? defaults.rings() >= TOO_MANY_FOR_CHANCE && Defaults.sum(defaults.values(), 0) <= sumOf(row)
                    : row.stream().noneMatch(Headless::holdsNumbers);
            Header next = couldBeOne ? new Header(row, defaults, options) : null;
            if (next == null || !next.isUnmistakable() || (next.labels.areBareNumbers() && !next.labels.areValues())) {
                return false;
            }
            layout = next;
        }
        sums.meetAHeader();
        return true;
    }

    /** Spares most rows the test for a header. A number that is not plain digits could be anything. */
    private static double sumOf(List<String> row) {
        double sum = 0;
        for (String cell : row) {
            long plain = Numbers.plain(cell);
            sum += plain >= 0 ? plain : Numbers.looksLikeOne(cell) ? Double.POSITIVE_INFINITY : 0;
        }
        return sum;
    }

    /** Quotes that make no sense with this delimiter may with the next. */
    private static List<String> split(String text, char delimiter) {
        try {
            return new Cells(delimiter).of(text);
        } catch (IllegalArgumentException e) {
            return List.of();
        }
    }
}
