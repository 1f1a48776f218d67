package dev.archery.cli.input.table;

import dev.archery.cli.input.Field;
import dev.archery.cli.input.Numbers;
import dev.archery.cli.input.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides what a table is, from its first records: which are titles, what its delimiter is, and whether it has a header. */
final class Start {
    /** The header is null if there is none. The record that decided is either that header or the first row. */
    record Decision(char delimiter, @Nullable Header header, boolean isAtARow) {}

    private record Split(char delimiter, List<String> cells) {
        boolean isBySpaces() {
            return delimiter == Records.SPACES;
        }
    }

    /** A run of numbers is tried only from its beginning, or a long row that lacks one would take minutes. */
    private static final String RUN_OF_NUMBERS = "(?:^|\\p{L}(?<!\\d[eE]))(?:[^\\d\\p{L}]*+\\d++(?:[eE][+-]?\\d++)?)";

    private static final int MOST_TITLES = 100;

    private final Records records;
    private final Table.Options options;
    private final Consumer<Row> rows;

    /** The lines of words so far. The last may yet turn out to be a header. */
    private final List<Long> titles = new ArrayList<>();

    private Header lastTitle;

    Start(Records records, Table.Options options, Consumer<Row> rows) {
        this.records = records;
        this.options = options;
        this.rows = rows;
        lastTitle = new Header(List.of(), options);
    }

    /** Returns null if the current record, which begins with the text, is a title. */
    @Nullable
    Decision decide(String text) throws IOException {
        List<Split> splits = splits(text);
        Pattern numberForEachRing = Pattern.compile(RUN_OF_NUMBERS + "{" + Math.max(2, options.rings()) + "}+");
        boolean couldBeAContest = numberForEachRing.matcher(text).find();
        for (Split split : options.mayHaveHeader() ? splits : List.<Split>of()) {
            Header header = new Header(split.isBySpaces() ? withoutRepeatedWords(split) : split.cells, options);
            // Any title falls into cells at its spaces, so there one known word is not enough.
            boolean namesTheHits =
                    header.has(Field.INFO) && !couldBeAContest && (!split.isBySpaces() || header.isAllKnown());
            // Numbers that count up are indices if they have a sign, as #1 does, or quotes between spaces, as R writes
            // them.
            boolean marksIndices = header.labels.countUp()
                    && (split.cells.stream().noneMatch(Numbers::looksNumeric)
                            || (split.isBySpaces() && splits.size() == 1));
            if (namesTheHits
                    || marksIndices
                    || (header.namesEachRing() && !(isUnderAHeader() && header.isCommonHits()))) {
                if (header.couldBeChance() && options.columns() == null) {
                    options.noteTaken(records.line(), "header");
                }
                titles.clear();
                return new Decision(split.delimiter, header, false);
            }
        }
        for (Split split : splits) {
            if ((couldBeAContest || !split.isBySpaces())
                    && Cells.areData(split.cells, split.delimiter == ',' ? 1 : 2)) {
                return new Decision(split.delimiter, headerAbove(splits), true);
            }
        }
        takeForATitle(splits, couldBeAContest && !options.hasFewRings());
        return null;
    }

    /** Lines that were taken for titles are bad rows after all, if no table comes under them. */
    void rejectTitles(String cause) {
        titles.forEach(line -> rows.accept(new Row.Bad(line, cause)));
        titles.clear();
    }

    private List<Split> splits(String text) throws IOException {
        List<Split> splits = new ArrayList<>();
        for (char delimiter : Records.DELIMITERS) {
            try {
                if (delimiter == ',' || text.indexOf(delimiter) >= 0 || text.contains("\"")) {
                    splits.add(new Split(delimiter, records.cells(delimiter)));
                }
            } catch (IllegalArgumentException e) {
                // Quotes that make no sense with this delimiter may with the next.
            }
        }
        splits.removeIf(split -> split.delimiter != ',' && split.cells.size() < 2);
        return splits;
    }

    /** At its spaces, {@code Ring 10 Ring 9} falls into twice as many cells as it has columns. */
    private List<String> withoutRepeatedWords(Split split) {
        Map<String, Integer> counts = new HashMap<>();
        split.cells.stream()
                .filter(cell -> !Cells.holdsNumbers(cell))
                .forEach(word -> counts.merge(word, 1, Integer::sum));
        return split.cells.stream()
                .filter(cell -> counts.getOrDefault(cell, 0) < Math.max(2, options.rings()))
                .toList();
    }

    private boolean isUnderAHeader() {
        return !titles.isEmpty() && lastTitle.isPlausible();
    }

    private @Nullable Header headerAbove(List<Split> firstRow) {
        boolean hasHeader = isUnderAHeader();
        if (!hasHeader && options.mayHaveHeader()) {
            titles.forEach(line -> options.noteTaken(line, "title"));
            if (firstRow.stream().anyMatch(split -> new RingLabels(split.cells, options.defaults()).countUp())) {
                options.notes()
                        .accept("line " + records.line()
                                + " was taken for a contest; --columns index makes it a header");
            }
        }
        titles.clear();
        return hasHeader ? lastTitle : null;
    }

    private void takeForATitle(List<Split> splits, boolean couldBeAContest) throws IOException {
        Split widest = splits.stream()
                .max(Comparator.comparingInt(split -> split.isBySpaces() ? 0 : split.cells.size()))
                .orElse(new Split(',', List.of()));
        // Splitting again settles how many lines the title has or, if nothing could split it, says why.
        List<String> cells = records.cells(widest.delimiter);
        lastTitle = new Header(widest.isBySpaces() ? List.of() : cells, options);
        titles.add(records.line());
        if (!options.mayHaveHeader() || titles.size() > MOST_TITLES || (couldBeAContest && !lastTitle.isPlausible())) {
            rejectTitles("this line is neither a contest nor a header");
        }
    }
}
