package dev.archery.cli.input;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Steps through the rows of a table, and has FastCSV split each. That gets further lines only inside a quoted cell, and
 * they are kept until the quote is closed. So a stray quote costs its own line, and not all later ones.
 */
public final class Table {
    static final char SPACES = ' ';

    /** Under a header of one cell, nothing separates cells. No text has this character. */
    private static final char NOTHING = '\1';

    /** The comma comes last, since it also stands inside the lists and decimals of tables that use another. */
    private static final char[] SEPARATORS = {'\t', ';', '|', '│', ',', SPACES};

    /** Nothing but separators, or a rule between rows, or one of Markdown's code fences. */
    private static final Pattern EMPTY = Pattern.compile(
            "(?:[\\s,;|]++|\" *+\")*+|(?=[\\s,;|\":+=\\u2500-\\u257F-]*+$).*(?:--|==|[\\u2500-\\u257F]{2}).*|\\s*```[A-Za-z]*\\s*");

    /** A drawn table may use several of these between its cells. */
    private static final String UPRIGHT_LINES = "│┃║┆";

    private static final int MOST_LINES = 1_001;

    private final Lines lines;
    private final boolean holdsContests;

    /** The current line and those that have been read after it, of which the first few make up the row. */
    private final List<String> read = new ArrayList<>();

    /** Making one takes far longer than a row does. */
    private final Map<Character, Splitter> splitters = new HashMap<>();

    private int linesOfRow;
    private long line;

    public Table(Lines lines, boolean holdsContests) {
        this.lines = lines;
        this.holdsContests = holdsContests;
    }

    /** Goes on to the next line that no row has taken, and returns false at the end. */
    public boolean next() throws IOException {
        for (; linesOfRow > 0; linesOfRow--) {
            read.remove(0);
        }
        line = lines.number() + 1 - read.size();
        linesOfRow = has(0) ? 1 : 0;
        return linesOfRow > 0;
    }

    public long line() {
        return line;
    }

    /** Returns the current line as it is written. */
    public String text() {
        return read.get(0);
    }

    public boolean isEmpty() {
        return isEmpty(text());
    }

    /** Returns whether the line is empty, and is no rule either. */
    public boolean isBlank() {
        return text().chars().allMatch(c -> Character.isWhitespace(c) || ",;\"".indexOf(c) >= 0);
    }

    public static boolean isEmpty(String line) {
        return (line.isEmpty() || !Character.isLetterOrDigit(line.charAt(0)))
                && EMPTY.matcher(line).matches();
    }

    public boolean hasReadAhead() {
        return read.size() > linesOfRow;
    }

    /** Splits the row as its header was split. */
    public Cells cellsUnder(Header header) throws IOException {
        return split(header.names().size() == 1 ? NOTHING : header.names().separator());
    }

    /**
     * Splits a row that has no header above it, at the first separator that gives what is sought, or else at the one
     * that gives the most cells. Spaces are tried only where nothing else separates two cells.
     */
    public Cells cells(Predicate<Cells> isSought) throws IOException {
        char likeliest = ',';
        int most = 1;
        for (char separator : SEPARATORS) {
            boolean isWorthTrying = text().indexOf(separator) >= 0 && (separator != SPACES || most == 1);
            Cells cells = isWorthTrying ? trySplit(separator) : null;
            if (cells != null && isSought.test(cells)) {
                return cells;
            } else if (cells != null
                    && cells.filled().size() > most
                    && (separator != SPACES || trySplit(',') == null)) {
                likeliest = separator;
                most = cells.filled().size();
            }
        }
        // Splitting again settles how many lines the row has or, if nothing could split it, says why.
        return split(likeliest);
    }

    /** Moves past the further lines of a row that is not read, if it has a quoted cell of several. */
    public void passOver(@Nullable Header header) throws IOException {
        trySplit(header == null ? ',' : header.names().separator());
    }

    /** Quotes that make no sense with one separator may with the next. */
    private @Nullable Cells trySplit(char separator) throws IOException {
        try {
            return split(separator);
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    private Cells split(char separator) throws IOException {
        Splitter splitter = splitters.computeIfAbsent(separator, Splitter::new);
        boolean isReusable = false;
        linesOfRow = 1;
        try {
            Cells cells = splitter.split();
            linesOfRow = splitter.taken;
            isReusable = text().length() < 1_000_000;
            return cells;
        } finally {
            // An error leaves it lost, and a huge row leaves it huge.
            if (!isReusable) {
                splitters.remove(separator);
            }
        }
    }

    private boolean has(int index) throws IOException {
        String more = index < read.size() ? null : lines.readLine();
        if (more != null) {
            boolean isDrawn = !more.isEmpty() && UPRIGHT_LINES.indexOf(more.charAt(0)) >= 0;
            read.add(isDrawn ? more.replaceAll("[" + UPRIGHT_LINES + "]", "│") : more);
        }
        return index < read.size();
    }

    /** Feeds FastCSV the lines of the current row. */
    private final class Splitter extends Reader {
        final Iterator<Cells> rows;
        String current = "";
        int given = 1;
        int taken;
        boolean ranOut;

        Splitter(char separator) {
            rows = CsvReader.builder()
                    .fieldSeparator(separator)
                    .trimWhitespacesAroundQuotes(true)
                    .allowMissingFields(true)
                    .allowExtraFields(true)
                    .maxBufferSize(2 * Lines.LONGEST)
                    .build(new CellCollector(Table.this, separator, holdsContests), this)
                    .iterator();
        }

        Cells split() throws IOException {
            taken = 0;
            try {
                Cells cells = rows.next();
                if (!ranOut) {
                    return cells;
                }
            } catch (UncheckedIOException e) {
                throw e.getCause();
            } catch (CsvParseException e) {
                if (e.getCause() instanceof OutOfMemoryError full) {
                    throw full;
                } else if (e.getCause() instanceof IllegalArgumentException beyondALimit) {
                    throw beyondALimit;
                } else if (taken == 1) {
                    throw new IllegalArgumentException("a quoted cell goes on after its closing quote", e);
                }
            }
            throw new IllegalArgumentException("a quote is opened and not closed");
        }

        @Override
        public int read(char[] buffer, int offset, int room) throws IOException {
            if (given > current.length()) {
                ranOut = taken == MOST_LINES || !has(taken);
                if (ranOut) {
                    return -1;
                }
                current = read.get(taken++);
                given = 0;
            }
            int count = Math.min(room, current.length() - given);
            current.getChars(given, given + count, buffer, offset);
            if (count < room) {
                buffer[offset + count++] = '\n';
            }
            given += count;
            return count;
        }

        @Override
        public void close() {}
    }
}
