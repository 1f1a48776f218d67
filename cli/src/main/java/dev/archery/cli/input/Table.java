package dev.archery.cli.input;

import dev.archery.Contest;
import dev.archery.cli.input.Records.Entry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a table: perhaps titles, perhaps a header, and then rows, of which none is passed over unless it is empty. */
final class Table {
    /** The comma comes late, since it also stands inside the lists and decimals of tables that use another. */
    private static final List<Character> DELIMITERS = List.of('\t', ';', '|', ',', Splitter.SPACES);

    private static final Set<String> TOTALS = Set.of("total", "totals", "sum", "합계", "총계");
    private static final int MOST_TITLES = 100;

    private record Split(Splitter splitter, List<String> cells) {}

    private record Body(
            Splitter splitter, Layout layout, @Nullable String header) {
        Contest contest(String row) {
            List<String> cells = splitter.split(row);
            // Column sums look just like a contest.
            if (!cells.isEmpty() && TOTALS.contains(cells.get(0).toLowerCase(Locale.ROOT))) {
                throw new IllegalArgumentException("this is a row of totals, not a contest");
            }
            return layout.contest(cells);
        }
    }

    private final Records records;
    private final Defaults defaults;
    private final boolean mayHaveHeader;
    private final Consumer<String> notes;

    /** The lines of words so far. The last may yet turn out to be a header. */
    private final List<Long> titles = new ArrayList<>();

    private @Nullable Split lastTitle;
    private @Nullable Body body;

    Table(Text text, Defaults defaults, boolean mayHaveHeader, Consumer<String> notes) {
        this.records = new Records(text);
        this.defaults = defaults;
        this.mayHaveHeader = mayHaveHeader;
        this.notes = notes;
    }

    boolean hasBegun() {
        return body != null || records.hasUnread();
    }

    /** Reads one record, and adds its row if it is one. Returns false at the end. */
    boolean readRecord(Collection<Row> rows) throws IOException {
        Entry record = records.next();
        if (record == null) {
            return false;
        }
        String text = record.text();
        if (text == null) {
            rows.add(new Row.Bad(record.line(), record.flaw()));
        } else if (!isEmpty(text)) {
            if (body == null) {
                findBody(record.line(), text, rows);
            }
            Body found = body;
            // A header may stand again where files were joined.
            if (found != null && !Numbers.strip(text).equals(found.header())) {
                rows.add(Row.of(record.line(), () -> found.contest(text)));
            }
        }
        return true;
    }

    /** Lines that were taken for titles are bad rows after all, if no table comes under them. */
    void rejectTitles(String cause, Collection<Row> rows) {
        titles.forEach(line -> rows.add(new Row.Bad(line, cause)));
        titles.clear();
    }

    /** A row of nothing but delimiters is empty, and so are Markdown's rules and code fences. */
    private static boolean isEmpty(String text) {
        String filler = text.contains("--") ? ",;|\"-:" : ",;|\"";
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (filler.indexOf(c) < 0 && !Numbers.isSpace(c)) {
                return c == '`' && isFence(text);
            }
        }
        return true;
    }

    static boolean isFence(String line) {
        return Numbers.strip(line).matches("```[A-Za-z]*");
    }

    private void findBody(long line, String text, Collection<Row> rows) {
        Split widest = null;
        for (char delimiter : DELIMITERS) {
            Split split = split(text, delimiter);
            if (split == null) {
                continue;
            }
            Header header = new Header(split.cells(), defaults);
            // Any title falls into cells at its spaces, so there one known word is not enough.
            if (mayHaveHeader && header.isUnmistakable() && (delimiter != Splitter.SPACES || header.isAllKnown())) {
                titles.clear();
                body = new Body(split.splitter(), header.layout(), Numbers.strip(text));
                return;
            }
            long filled = split.cells().stream().filter(cell -> !cell.isEmpty()).count();
            if (delimiter != Splitter.SPACES && (filled > 1 || delimiter == ',') && Headless.isData(split.cells())) {
                beginWithData(split.splitter());
                return;
            }
            if (delimiter != Splitter.SPACES
                    && (widest == null || split.cells().size() > widest.cells().size())) {
                widest = split;
            }
        }
        if (!mayHaveHeader || titles.size() == MOST_TITLES || widest == null) {
            rejectTitles("this line is neither a contest nor a header", rows);
            body = new Body(new Splitter(','), new Headless(defaults), null);
            return;
        }
        titles.add(line);
        lastTitle = widest;
    }

    private void beginWithData(Splitter splitter) {
        Header header = lastTitle == null ? null : new Header(lastTitle.cells(), defaults);
        if (header != null && header.isPlausible()) {
            body = new Body(splitter, header.layout(), null);
        } else {
            titles.forEach(line -> notes.accept("line " + line + " was taken for a title; --no-header makes it a row"));
            body = new Body(splitter, new Headless(defaults), null);
        }
        titles.clear();
        lastTitle = null;
    }

    private static @Nullable Split split(String text, char delimiter) {
        if (delimiter != ',' && text.indexOf(delimiter) < 0) {
            return null;
        }
        try {
            Splitter splitter = new Splitter(delimiter);
            return new Split(splitter, splitter.split(text));
        } catch (IllegalArgumentException e) {
            // Quotes that make no sense with this delimiter may with the next.
            return null;
        }
    }
}
