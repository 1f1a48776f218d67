package dev.archery.cli.input;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** Splits a record into its cells, without their quotes and padding. */
final class Splitter {
    /** The delimiter of a table that has only white space between its cells. */
    static final char SPACES = ' ';

    private static final int MOST_CELLS = 1_000_000 + 1_000;

    private final char delimiter;
    private final CsvReader.CsvReaderBuilder csv;

    Splitter(char delimiter) {
        this.delimiter = delimiter;
        csv = CsvReader.builder().fieldSeparator(delimiter).maxBufferSize(2 * Text.LONGEST_LINE);
    }

    List<String> split(String record) {
        String text = record.startsWith("\uFEFF") ? record.substring(1) : record;
        return delimiter == SPACES || isLoose(text) ? splitLoosely(text) : splitAsCsv(text);
    }

    private List<String> splitAsCsv(String record) {
        StringArrayHandler handler = StringArrayHandler.of(limits ->
                limits.maxFields(MOST_CELLS).maxFieldSize(2 * Text.LONGEST_LINE).maxRecordSize(2 * Text.LONGEST_LINE));
        try {
            Iterator<String[]> rows = csv.build(handler, record).iterator();
            String[] cells = rows.hasNext() ? rows.next() : new String[0];
            if (rows.hasNext()) {
                throw new IllegalArgumentException("a quote stands inside a cell");
            }
            Arrays.setAll(cells, cell -> Numbers.strip(cells[cell]));
            return Arrays.asList(cells);
        } catch (CsvParseException e) {
            throw record.chars().filter(c -> c == delimiter).count() >= MOST_CELLS
                    ? tooManyCells()
                    : new IllegalArgumentException("a quoted cell goes on after its closing quote", e);
        }
    }

    /** Returns whether the record is more typed than saved: it has a list outside quotes, or padding beside one. */
    private boolean isLoose(String record) {
        boolean quoted = false;
        char previous = delimiter;
        for (int at = 0; at < record.length(); at++) {
            char c = record.charAt(at);
            // Within a cell that is not quoted, a quote is a mere character.
            if (c == '"' && (quoted || previous == delimiter || previous == '"' || isPadding(previous))) {
                boolean padded =
                        quoted ? at + 1 < record.length() && isPadding(record.charAt(at + 1)) : isPadding(previous);
                if (padded) {
                    return true;
                }
                quoted = !quoted;
            } else if (!quoted && c > '\'' && opensAList(record, at)) {
                return true;
            }
            previous = c;
        }
        return false;
    }

    private boolean isPadding(char c) {
        return c != delimiter && Numbers.isSpace(c);
    }

    private static boolean opensAList(String record, int at) {
        if (!Numbers.isOpener(record.charAt(at))) {
            return false;
        }
        int first = Numbers.skipSpace(record, at + 1, record.length());
        return first < record.length() && (Character.isDigit(record.charAt(first)) || record.charAt(first) == '-');
    }

    /** Keeps a list in brackets together, as quotes would. */
    private List<String> splitLoosely(String record) {
        List<String> cells = new ArrayList<>();
        for (int from = 0; from <= record.length(); ) {
            while (from < record.length() && (isPadding(record.charAt(from)) || isSpacing(record.charAt(from)))) {
                from++;
            }
            int to = endOfCell(record, from);
            String cell = Numbers.strip(record.substring(from, to));
            boolean quoted = cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"");
            cells.add(quoted ? Numbers.strip(cell.substring(1, cell.length() - 1)) : cell);
            if (cells.size() > MOST_CELLS) {
                throw tooManyCells();
            }
            from = to + 1;
        }
        return cells;
    }

    private int endOfCell(String record, int from) {
        boolean hasQuotes = record.startsWith("\"", from);
        boolean quoted = false;
        char closer = 0;
        for (int at = from; at < record.length(); at++) {
            char c = record.charAt(at);
            if (hasQuotes && c == '"') {
                quoted = !quoted;
            } else if (closer != 0) {
                closer = c == closer ? 0 : closer;
            } else if (!quoted && (c == delimiter || isSpacing(c))) {
                return at;
            } else if (!quoted && opensAList(record, at)) {
                closer = Numbers.closerOf(c);
            }
        }
        return record.length();
    }

    private boolean isSpacing(char c) {
        return delimiter == SPACES && Numbers.isSpace(c);
    }

    private static IllegalArgumentException tooManyCells() {
        return new IllegalArgumentException("the row has more cells than the limit of 1,001,000");
    }
}
