package dev.archery.cli.input.table;

import dev.archery.cli.input.Field;
import dev.archery.cli.input.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a table is written. It is a pure function of the table's first record and the titles above that.
 *
 * @param header null if there is none
 * @param beginsWithARow whether that record is a contest. Otherwise it is the header
 * @param assumptions what the user should be told, since it could have been meant otherwise
 */
record Dialect(char delimiter, @Nullable Header header, boolean beginsWithARow, List<String> assumptions) {
    /** A record's cells, if this is its delimiter. */
    record Split(char delimiter, List<String> cells) {
        boolean isBySpaces() {
            return delimiter == Records.SPACES;
        }
    }

    /** A record that may begin the table, with each way to split it, the likeliest first. */
    record Candidate(long line, List<Split> splits, boolean hasANumberForEachRing) {}

    /** A line of words above the table. The last one may turn out to be its header. */
    record Title(long line, Header asHeader) {}

    /** Returns null if the record is one more title. */
    static @Nullable Dialect of(Candidate first, List<Title> titles, TableReader.Options options) {
        Header last = titles.isEmpty() ? null : titles.get(titles.size() - 1).asHeader;
        Header above = last != null && last.isPlausible() ? last : null;
        for (Split split : options.mayHaveHeader() ? first.splits : List.<Split>of()) {
            Header header =
                    new Header(split.isBySpaces() ? withoutRepeatedWords(split, options) : split.cells, options);
            if (namesTheHits(header, split, first)
                    || marksIndices(header, split, first)
                    || (header.namesEachRing() && !(above != null && header.isCommonHits()))) {
                boolean isAssumed = header.couldBeChance() && options.columns() == null;
                return new Dialect(
                        split.delimiter,
                        header,
                        false,
                        isAssumed ? List.of(takenFor(first.line, "header")) : List.of());
            }
        }
        for (Split split : first.splits) {
            if ((first.hasANumberForEachRing || !split.isBySpaces())
                    && Cells.areData(split.cells, split.delimiter == ',' ? 1 : 2)) {
                boolean isAssumed = above == null && options.mayHaveHeader();
                return new Dialect(
                        split.delimiter, above, true, isAssumed ? withoutAHeader(first, titles, options) : List.of());
            }
        }
        return null;
    }

    static String takenFor(long line, String role) {
        return "line " + line + " was taken for a " + role + "; --no-header makes it a row";
    }

    /** Any title can be split at its spaces, so there one known word is not enough. */
    private static boolean namesTheHits(Header header, Split split, Candidate first) {
        return header.has(Field.INFO) && !first.hasANumberForEachRing && (!split.isBySpaces() || header.isAllKnown());
    }

    /** Numbers that count up are indices if they have a sign, as #1 does, or quotes between spaces, as R writes them. */
    private static boolean marksIndices(Header header, Split split, Candidate first) {
        return header.labels.countUp()
                && (split.cells.stream().noneMatch(Numbers::looksNumeric)
                        || (split.isBySpaces() && first.splits.size() == 1));
    }

    /** Split at its spaces, {@code Ring 10 Ring 9} has twice as many cells as columns. */
    private static List<String> withoutRepeatedWords(Split split, TableReader.Options options) {
        Map<String, Integer> counts = new HashMap<>();
        split.cells.stream()
                .filter(cell -> !Cells.holdsNumbers(cell))
                .forEach(word -> counts.merge(word, 1, Integer::sum));
        return split.cells.stream()
                .filter(cell -> counts.getOrDefault(cell, 0) < Math.max(2, options.rings()))
                .toList();
    }

    private static List<String> withoutAHeader(Candidate first, List<Title> titles, TableReader.Options options) {
        List<String> assumptions = new ArrayList<>();
        titles.forEach(title -> assumptions.add(takenFor(title.line, "title")));
        if (first.splits.stream().anyMatch(split -> new RingLabels(split.cells, options.defaults()).countUp())) {
            assumptions.add("line " + first.line + " was taken for a contest; --columns index makes it a header");
        }
        return List.copyOf(assumptions);
    }
}
