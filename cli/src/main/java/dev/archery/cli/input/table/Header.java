package dev.archery.cli.input.table;

import dev.archery.Contest;
import dev.archery.cli.input.Field;
import dev.archery.cli.input.Numbers;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out whether a row is a header, and what each column under it means. */
final class Header {
    private static final Pattern ASIDE = Pattern.compile(
            "(?i)|#|id|no\\.?|index|name|notes?|comments?|memo|result|answer|expected|return|비고|메모|이름|결과");

    private static final String AS_PANDAS_WRITES =
            "the header counts from 0 above a running index, as pandas writes it;"
                    + " give --columns index if 0 is the first ring, or --columns value if it is the ring worth 0";

    /** Values that add up to no more than this are, in some order, the hits of too many contests. */
    private static final int WORTH_OF_COMMON_HITS = 20;

    private final List<String> names;
    private final double sumOfNames;
    private final long worth;
    private final TableReader.Options options;
    final RingLabels labels;

    Header(List<String> names, TableReader.Options options) {
        this.names = withoutCommentSign(names);
        this.options = options;
        labels = new RingLabels(this.names, options.defaults());
        sumOfNames = this.names.stream().mapToDouble(Numbers::amount).reduce(0, Double::sum);
        worth = Numbers.sum(options.defaults().values());
    }

    /** numpy writes its header as a comment. But in "# hits" or "# arrows", the sign means "number of". */
    private static List<String> withoutCommentSign(List<String> names) {
        if (names.stream().filter(name -> name.startsWith("# ")).count() != 1
                || !names.get(0).startsWith("# ")) {
            return names;
        }
        String first = names.get(0).substring(2);
        Field field = Field.named(first);
        return field != null && field != Field.N
                ? names
                : Stream.concat(Stream.of(first), names.stream().skip(1)).toList();
    }

    /** Where spaces separate the cells, numpy's comment sign is one of them, but no column. */
    Header above(Cells firstRow) {
        return width() == firstRow.size() + 1 && names.get(0).equals("#")
                ? new Header(names.subList(1, width()), options)
                : this;
    }

    Header withRowNames() {
        return new Header(Stream.concat(Stream.of(""), names.stream()).toList(), options);
    }

    int width() {
        return names.size();
    }

    /** Returns the columns of the fields and the rings. The others are ignored. */
    BitSet columnsRead() {
        BitSet columns = new BitSet();
        if (!has(Field.INFO)) {
            Arrays.stream(hasRingLabels() ? labels.columns() : otherColumns()).forEach(columns::set);
        }
        IntStream.range(0, width())
                .filter(column -> Field.named(names.get(column)) != null)
                .forEach(columns::set);
        return columns;
    }

    boolean namesAList(int column) {
        Field field = Field.named(names.get(column));
        return field == Field.INFO || field == Field.VALUES;
    }

    private boolean hasRingLabels() {
        return labels.count() > 2 || labels.count() == options.rings();
    }

    /** In a table that began without a header, returns a later row of words as a header, or null if it is none. */
    static @Nullable Header amongRows(Cells row, TableReader.Options options) {
        if (!options.mayHaveHeader() || row.size() < options.rings() || row.hasANumber()) {
            return null;
        }
        Header header = new Header(row, options);
        return header.namesEachRing() ? header : null;
    }

    /** Returns whether the row that gave this contest has a cell for each of the values, and no other number. */
    static boolean couldBeOne(Contest contest, List<String> row) {
        long surplus = 0;
        for (int ring = 0; ring < contest.rings(); ring++) {
            surplus += contest.hits(ring) - contest.value(ring);
        }
        return surplus == 0
                && contest.rings() > 1
                && row.stream().filter(Numbers::looksNumeric).count() == contest.rings()
                && Arrays.equals(sorted(contest, contest::hits), sorted(contest, contest::value));
    }

    private static long[] sorted(Contest contest, IntToLongFunction ofRing) {
        return IntStream.range(0, contest.rings()).mapToLong(ofRing).sorted().toArray();
    }

    /** Returns whether it names a column for each ring. Bare numbers could be a contest, so they need more. */
    boolean namesEachRing() {
        // In Markdown, every row begins and ends with an empty cell, which is no column.
        int firstColumn = names.lastIndexOf("") == names.size() - 1 ? 1 : 0;
        boolean isFromPandas = indexColumn() >= firstColumn;
        boolean areIndices = labels.byIndex != null && (options.columns() == TableReader.Columns.INDEX || isFromPandas);
        return labels.count() == options.rings()
                && (has(Field.N) || (labels.areBare() ? labels.byValue != null || areIndices : labels.count() > 1));
    }

    /** Returns whether it has no word but the names of fields, of rings and of what often stands beside them. */
    boolean isAllKnown() {
        return otherColumns().length == labels.count();
    }

    /** Returns whether this is a header, given that it stands right above the first row. */
    boolean isPlausible() {
        return names.stream().anyMatch(name -> Field.named(name) != null)
                || labels.count() > 2
                || otherColumns().length >= Math.max(2, options.rings());
    }

    /** Returns whether a contest might well have looked the same. */
    boolean couldBeChance() {
        return options.hasFewRings() && labels.areBare() && !has(Field.N) && !has(Field.INFO);
    }

    /** Returns whether this is rather the first contest under the line above, if that line could be a header too. */
    boolean isCommonHits() {
        return couldBeChance()
                && worth <= WORTH_OF_COMMON_HITS
                && options.columns() == null
                && !labels.areInTheBoardsOrder();
    }

    /** Returns a later row as a header, or null if it is none. */
    @Nullable
    Header again(Cells row) {
        double sum = 0;
        boolean hasNumbers = false;
        for (int column = 0; column < row.size(); column++) {
            sum += row.amount(column);
            hasNumbers = hasNumbers || (labels.count() > 1 ? row.isNumber(column) : row.holdsNumbers(column));
        }
        if (sum == sumOfNames && row.equals(names)) {
            return this;
        }
        // Numbers are a header only if they are the values. This spares nearly every contest the whole test.
        boolean couldBeValues = labels.areBare() && worth > WORTH_OF_COMMON_HITS && sum >= worth;
        if (hasNumbers && !couldBeValues) {
            return null;
        }
        Header next = new Header(row, options);
        boolean isOne =
                next.labels.areBare() ? next.labels.byValue != null : next.namesEachRing() || next.has(Field.INFO);
        return isOne ? next : null;
    }

    /** Returns the reader of the rows. If the header cannot be made out, that fails each row with the reason. */
    Function<Cells, Contest> layout(Cells firstRow) {
        try {
            int[] rings = has(Field.INFO) ? new int[0] : rings(firstRow);
            return new Layout(width(), fields(), rings, options.defaults());
        } catch (IllegalArgumentException e) {
            return row -> {
                throw e;
            };
        }
    }

    private Map<Field, Integer> fields() {
        Map<Field, Integer> fields = new EnumMap<>(Field.class);
        for (int column = 0; column < names.size(); column++) {
            Field field = Field.named(names.get(column));
            if (field != null && fields.put(field, column) != null) {
                throw new IllegalArgumentException("the header has two columns named " + field);
            }
        }
        return fields;
    }

    private int[] rings(Cells firstRow) {
        if (!hasRingLabels()) {
            int[] columns = otherColumns();
            if (columns.length != options.rings()) {
                throw new IllegalArgumentException(
                        "the header has no info column, and " + columns.length + " columns that could be the board's "
                                + options.rings() + " rings; name them by their values");
            }
            return columns;
        }
        int[] columns = labels.columns(options.columns());
        if (options.columns() == null && labels.couldBeEither()) {
            if (labels.areBare() && indexColumn() >= 0 && firstRow.isNumber(indexColumn())) {
                throw new IllegalArgumentException(AS_PANDAS_WRITES);
            }
            options.notes()
                    .accept(
                            Arrays.equals(columns, labels.byValue)
                                    ? "the header's numbers were read as the rings' values; if they are indices, give --columns index"
                                    : "the header's numbers were read as indices; if they are the rings' values, give --columns value");
        }
        return columns;
    }

    /** pandas numbers the rows in a column without a name, which is "Unnamed: 0" once it has been read back in. */
    private int indexColumn() {
        int column = labels.columnOfZero() - 1;
        return column >= 0 && names.get(column).matches("(Unnamed: 0)?") ? column : -1;
    }

    boolean has(Field field) {
        return names.stream().anyMatch(name -> Field.named(name) == field);
    }

    private int[] otherColumns() {
        return IntStream.range(0, names.size())
                .filter(column -> Field.named(names.get(column)) == null
                        && !ASIDE.matcher(names.get(column)).matches())
                .toArray();
    }
}
