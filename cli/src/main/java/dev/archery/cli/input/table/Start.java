package dev.archery.cli.input.table;

import dev.archery.cli.input.Row;
import dev.archery.cli.input.table.Dialect.Candidate;
import dev.archery.cli.input.table.Dialect.Split;
import dev.archery.cli.input.table.Dialect.Title;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects the titles above a table, until a record comes that settles its {@link Dialect}. */
final class Start {
    /** A run of numbers is tried only from its beginning, or a long row that lacks one would take minutes. */
    private static final String RUN_OF_NUMBERS = "(?:^|\\p{L}(?<!\\d[eE]))(?:[^\\d\\p{L}]*+\\d++(?:[eE][+-]?\\d++)?)";

    private static final int MOST_TITLES = 100;

    private final Records records;
    private final TableReader.Options options;
    private final Consumer<Row> rows;
    private final Pattern numberForEachRing;
    private final List<Title> titles = new ArrayList<>();

    Start(Records records, TableReader.Options options, Consumer<Row> rows) {
        this.records = records;
        this.options = options;
        this.rows = rows;
        numberForEachRing = Pattern.compile(RUN_OF_NUMBERS + "{" + Math.max(2, options.rings()) + "}+");
    }

    /** Returns null if the current record, which begins with the text, is a title. */
    @Nullable
    Dialect dialect(String text) throws IOException {
        Candidate candidate = new Candidate(
                records.line(), splits(text), numberForEachRing.matcher(text).find());
        Dialect dialect = Dialect.of(candidate, titles, options);
        if (dialect == null) {
            addTitle(candidate);
        } else {
            titles.clear();
            dialect.assumptions().forEach(options.notes());
        }
        return dialect;
    }

    /** Lines that were taken for titles are bad rows after all, if no table comes under them. */
    void rejectTitles(String cause) {
        titles.forEach(title -> rows.accept(new Row.Bad(title.line(), cause)));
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
        splits.removeIf(split -> split.delimiter() != ',' && split.cells().size() < 2);
        return splits;
    }

    private void addTitle(Candidate title) throws IOException {
        Split widest = title.splits().stream()
                .max(Comparator.comparingInt(
                        split -> split.isBySpaces() ? 0 : split.cells().size()))
                .orElse(new Split(',', List.of()));
        // Splitting again settles how many lines the title has or, if nothing could split it, says why.
        List<String> cells = records.cells(widest.delimiter());
        Header header = new Header(widest.isBySpaces() ? List.of() : cells, options);
        titles.add(new Title(title.line(), header));
        boolean isABrokenContest = title.hasANumberForEachRing() && !options.hasFewRings() && !header.isPlausible();
        if (!options.mayHaveHeader() || titles.size() > MOST_TITLES || isABrokenContest) {
            rejectTitles("this line is neither a contest nor a header");
        }
    }
}
