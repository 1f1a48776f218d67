package dev.archery.cli.input.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Lines;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Steps through a table's lines, and has FastCSV split each. It gets further lines only while it asks for them, inside
 * a quoted cell, and they are kept until that is closed. So a stray quote costs its own line, and not all later ones.
 */
public final class Records {
    /** The delimiter of a table that has only white space between its cells. */
    public static final char SPACES = ' ';

    /** The comma comes late, since it also stands inside the lists and decimals of tables that use another. */
    public static final List<Character> DELIMITERS = List.of('\t', ';', '|', ',', SPACES);

    private static final Pattern EMPTY =
            Pattern.compile("(?:[\\s,;|]++|\"\\h*+\")*+|(?=[\\s,;|\":-]*+$).*--.*|" + InputText.FENCE);

    private static final int MOST_CELLS = 1_001_000;
    private static final int MOST_LINES = 1_001;

    /** No text has this character, so it can stand in for the delimiter inside a list that has no quotes. */
    private static final char HIDDEN = '\1';

    private final Lines lines;
    private final boolean mayHaveLists;

    /** The current line and those that have been read after it, of which the first few make up the record. */
    private final List<String> read = new ArrayList<>();

    private int length;
    private long line;
    private @Nullable Splitter splitter;

    /** In a table that may have lists, a delimiter inside brackets needs no quotes. */
    public Records(Lines lines, boolean mayHaveLists) {
        this.mayHaveLists = mayHaveLists;
        this.lines = lines;
    }

    public long line() {
        return line;
    }

    String firstLine() {
        return read.get(0);
    }

    boolean hasReadAhead() {
        return read.size() > length;
    }

    /** Goes on to the next record, and returns its first line, or null at the end. */
    public @Nullable String next() throws IOException {
        for (; length > 0; length--) {
            read.remove(0);
        }
        line = lines.number() - read.size();
        length = has(0) ? 1 : 0;
        if (length > 0 && read.get(0).length() > Lines.LONGEST) {
            throw new IllegalArgumentException("the line " + Lines.TOO_LONG);
        } else if (length > 0 && read.get(0).equals(Lines.LOST)) {
            throw new OutOfMemoryError("a line did not fit");
        }
        return length == 0 ? null : read.get(0);
    }

    /** Returns whether a line has nothing but delimiters, or is one of Markdown's rules or code fences. */
    public static boolean isEmpty(String line) {
        return (line.isEmpty() || !Character.isLetterOrDigit(line.charAt(0)))
                && EMPTY.matcher(line).matches();
    }

    Cells cells(char delimiter) throws IOException {
        return new Cells(split(delimiter));
    }

    public List<String> cellsAsWritten(char delimiter) throws IOException {
        return Arrays.asList(split(delimiter));
    }

    private String[] split(char delimiter) throws IOException {
        Splitter current = splitter != null && splitter.delimiter == delimiter ? splitter : new Splitter(delimiter);
        // Making one takes far longer than a row does. But an error leaves it lost, and a huge row leaves it huge.
        splitter = null;
        length = 1;
        String[] cells = current.split();
        splitter = read.get(0).length() < MOST_CELLS ? current : null;
        length = current.taken;
        if (current.hasHidden) {
            Arrays.setAll(cells, at -> cells[at].replace(HIDDEN, delimiter));
        }
        return cells;
    }

    private boolean has(int index) throws IOException {
        if (index < read.size()) {
            return true;
        }
        String more = lines.readLine();
        if (more != null) {
            read.add(InputText.withPlainSpaces(more));
        }
        return more != null;
    }

    /** A pattern would take a third of the time of a padded row. */
    private static String withSingleSpaces(String line) {
        char[] text = line.replace('\t', ' ').toCharArray();
        int kept = 0;
        for (char c : text) {
            if (c != ' ' || (kept > 0 && text[kept - 1] != ' ')) {
                text[kept++] = c;
            }
        }
        return new String(text, 0, kept);
    }

    /** Feeds FastCSV the lines of the current record. */
    private final class Splitter extends Reader {
        final char delimiter;
        final Pattern unquotedList;
        final Iterator<String[]> rows;
        String current = "";
        int given = 1;
        boolean hasHidden;
        int taken;
        boolean ranOut;

        Splitter(char delimiter) {
            this.delimiter = delimiter;
            unquotedList = Pattern.compile("[\\[{(](?<!(?:^|[" + delimiter + "])\".) *+[-\\d][^\\]})\"]*+");
            StringArrayHandler handler = StringArrayHandler.of(limits ->
                    limits.maxFields(MOST_CELLS).maxFieldSize(Lines.LONGEST).maxRecordSize(Lines.LONGEST));
            rows = CsvReader.builder()
                    .fieldSeparator(delimiter)
                    .trimWhitespacesAroundQuotes(delimiter != SPACES)
                    .skipEmptyLines(false)
                    .allowMissingFields(true)
                    .allowExtraFields(true)
                    .maxBufferSize(2 * Lines.LONGEST)
                    .build(handler, this)
                    .iterator();
        }

        String[] split() throws IOException {
            taken = 0;
            try {
                String[] cells = rows.next();
                if (!ranOut) {
                    return cells;
                }
            } catch (UncheckedIOException e) {
                throw e.getCause();
            } catch (CsvParseException e) {
                if (e.getCause() instanceof OutOfMemoryError full) {
                    throw full;
                } else if (read.get(0).chars().filter(c -> c == delimiter).count() >= MOST_CELLS) {
                    throw new IllegalArgumentException("the row has more cells than the limit of 1,001,000", e);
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
                current = prepared(read.get(taken++));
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

        private String prepared(String line) {
            String text = delimiter == SPACES ? line.strip() : line;
            if (delimiter == SPACES && (text.contains("  ") || text.contains("\t"))) {
                text = withSingleSpaces(text);
            }
            boolean hasBrackets =
                    mayHaveLists && (hasUnquoted(text, '[') || hasUnquoted(text, '{') || hasUnquoted(text, '('));
            hasHidden |= hasBrackets;
            return hasBrackets ? unquotedList.matcher(text).replaceAll(this::hideDelimiters) : text;
        }

        /** Spares the slower pattern those rows in which each such bracket opens a quoted cell. */
        private boolean hasUnquoted(String text, char bracket) {
            int at = text.indexOf(bracket);
            while (at > 1 && text.charAt(at - 1) == '"' && text.charAt(at - 2) == delimiter) {
                at = text.indexOf(bracket, at + 1);
            }
            return at >= 0;
        }

        private String hideDelimiters(MatchResult list) {
            return Matcher.quoteReplacement(list.group().replace(delimiter, HIDDEN));
        }

        @Override
        public void close() {}
    }
}
