package dev.archery.cli.input.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import dev.archery.cli.input.Lines;
import dev.archery.cli.input.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Splits a record into its cells with FastCSV, and joins those again that are one list in brackets. */
final class Cells {
    /** The delimiter of a table that has only white space between its cells. */
    static final char SPACES = ' ';

    private static final int MOST_CELLS = 1_001_000;
    private static final Pattern OPENS_A_LIST = Pattern.compile("[\\[{(]\\s*[-\\d][^\\]})]*+$");

    private final char delimiter;
    private final CsvReader.CsvReaderBuilder strict;
    private final CsvReader.CsvReaderBuilder padded;

    Cells(char delimiter) {
        this.delimiter = delimiter;
        strict = CsvReader.builder().fieldSeparator(delimiter).maxBufferSize(2 * Lines.LONGEST);
        padded = CsvReader.builder()
                .fieldSeparator(delimiter)
                .maxBufferSize(2 * Lines.LONGEST)
                .trimWhitespacesAroundQuotes(true);
    }

    List<String> of(String record) {
        String text = delimiter == SPACES ? Numbers.strip(record).replaceAll("\\h+", " ") : record;
        boolean hasLists = text.indexOf('[') >= 0 || text.indexOf('{') >= 0 || text.indexOf('(') >= 0;
        boolean isPadded = delimiter != SPACES && (text.contains(" \"") || text.contains("\" "));
        StringArrayHandler handler = StringArrayHandler.of(limits ->
                limits.maxFields(MOST_CELLS).maxFieldSize(2 * Lines.LONGEST).maxRecordSize(2 * Lines.LONGEST));
        try {
            List<String> cells = (isPadded ? padded : strict)
                    .build(handler, text).stream()
                            .flatMap(Arrays::stream)
                            .collect(Collectors.toCollection(ArrayList::new));
            cells = hasLists ? withListsJoined(cells) : cells;
            cells.replaceAll(Numbers::strip);
            return cells;
        } catch (CsvParseException e) {
            throw new IllegalArgumentException(
                    text.chars().filter(c -> c == delimiter).count() >= MOST_CELLS
                            ? "the row has more cells than the limit of 1,001,000"
                            : "a quoted cell goes on after its closing quote",
                    e);
        }
    }

    private List<String> withListsJoined(List<String> cells) {
        List<String> joined = new ArrayList<>();
        for (int from = 0, to; from < cells.size(); from = to + 1) {
            to = from;
            // Between spaces, a bracket can be a cell of its own.
            if (OPENS_A_LIST.matcher(cells.get(from)).find() || cells.get(from).matches("[\\[{(]")) {
                do {
                    to++;
                } while (to < cells.size() && cells.get(to).chars().noneMatch(c -> "]})".indexOf(c) >= 0));
                to = Math.min(to, cells.size() - 1);
            }
            joined.add(String.join(String.valueOf(delimiter), cells.subList(from, to + 1)));
        }
        return joined;
    }
}
