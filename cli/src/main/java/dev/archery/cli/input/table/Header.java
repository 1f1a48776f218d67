package dev.archery.cli.input.table;

import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.Field;
import dev.archery.cli.input.Numbers;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out whether a row is a header, and reads the rows under it: the hits as one list, or a column for each ring. */
final class Header implements Layout {
    private static final Pattern ASIDE = Pattern.compile(
            "(?i)|#|id|no\\.?|index|name|notes?|comments?|memo|result|answer|expected|return|비고|메모|이름|결과");

    final List<String> names;
    final RingLabels labels;
    private final Defaults defaults;
    private final Table.Options options;
    private final Map<Field, Integer> fields = new EnumMap<>(Field.class);
    private @Nullable Field repeated;
    private int @Nullable [] rings;

    Header(List<String> names, Defaults defaults, Table.Options options) {
        this.names = names;
        this.defaults = defaults;
        this.options = options;
        for (int column = 0; column < names.size(); column++) {
            Field field = Field.named(names.get(column));
            repeated = field != null && fields.put(field, column) != null ? field : repeated;
        }
        labels = new RingLabels(names, defaults);
    }

    /** Returns whether this is a header whatever follows it. */
    boolean isUnmistakable() {
        boolean hasAllRings = labels.columns.length == defaults.rings();
        if (labels.areBareNumbers() && !fields.containsKey(Field.INFO)) {
            boolean areIndices = options.columns() == Table.Columns.INDEX
                    ? labels.countFrom(0) || labels.countFrom(1)
                    : labels.countFrom(0)
                            && hasAnUnnamedIndex()
                            && !names.get(names.size() - 1).isEmpty();
            return labels.areValues() || areIndices || (fields.containsKey(Field.N) && hasAllRings);
        }
        return fields.containsKey(Field.INFO) || (hasAllRings && defaults.rings() > 1);
    }

    /** Returns whether there is no word in it but the names of fields and of what stands beside them. */
    boolean isAllKnown() {
        return unnamedColumns().length == labels.columns.length;
    }

    /** Returns whether this is a header, given that it stands right above the first row. */
    boolean isPlausible() {
        return !fields.isEmpty()
                || labels.columns.length > 2
                || unnamedColumns().length >= Math.max(2, defaults.rings());
    }

    /** pandas numbers the rows in a column without a name, which is "Unnamed: 0" once it has been read back in. */
    private boolean hasAnUnnamedIndex() {
        return labels.columns[0] > 0 && names.get(labels.columns[0] - 1).matches("(Unnamed: 0)?");
    }

    /** A header that cannot be made out fails each row with the reason, so that every row is accounted for. */
    private int[] ringColumns(List<String> row) {
        if (repeated != null) {
            throw new IllegalArgumentException("the header has two columns named " + repeated);
        } else if (fields.containsKey(Field.INFO)) {
            return new int[0];
        } else if (labels.columns.length <= 2 && labels.columns.length != defaults.rings()) {
            int[] columns = unnamedColumns();
            if (columns.length != defaults.rings()) {
                throw new IllegalArgumentException(
                        "the header has no info column, and " + columns.length + " columns that could be the board's "
                                + defaults.rings() + " rings; name them by their values");
            }
            return columns;
        }
        if (options.columns() == null && labels.couldBeEither()) {
            if (labels.areBareNumbers()
                    && hasAnUnnamedIndex()
                    && Numbers.looksLikeOne(cell(row, labels.columns[0] - 1))) {
                throw new IllegalArgumentException(
                        "the header counts from 0 above a running index, as pandas writes it; give --columns index if 0 is the first ring, or --columns value if it is the ring worth 0");
            }
            options.notes()
                    .accept(
                            "the header's numbers were read as the rings' values; if they are indices, give --columns index");
        }
        return labels.columnsOfTheRings(options.columns());
    }

    private int[] unnamedColumns() {
        return IntStream.range(0, names.size())
                .filter(column -> !fields.containsValue(column)
                        && !ASIDE.matcher(names.get(column)).matches())
                .toArray();
    }

    @Override
    public Reading read(List<String> row) {
        int[] columns = rings != null ? rings : ringColumns(row);
        rings = columns;
        // Under a lone info column, the commas of a list need no quotes.
        List<String> cells = names.size() == 1 ? List.of(String.join(",", row)) : row;
        if (cells.size() > names.size() && cells.stream().skip(names.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new IllegalArgumentException(
                    "the row has " + cells.size() + " cells, but the header has " + names.size());
        }
        long[] listed = list(cells, Field.INFO);
        long[] hits = listed != null
                ? listed
                : Arrays.stream(columns)
                        .mapToLong(column -> Headless.number(cells, column))
                        .toArray();
        return new Reading(
                hits,
                () -> defaults.contest(
                        number(cells, Field.N), hits, list(cells, Field.VALUES), number(cells, Field.ARROWS)));
    }

    private long @Nullable [] list(List<String> cells, Field field) {
        Integer column = fields.get(field);
        if (column != null && cell(cells, column).isEmpty()) {
            throw new IllegalArgumentException(field + " is missing");
        }
        return column == null ? null : Numbers.list(cells.get(column), field.toString());
    }

    private @Nullable Long number(List<String> cells, Field field) {
        Integer column = fields.get(field);
        return column == null ? null : Numbers.whole(cell(cells, column), field.toString());
    }

    static String cell(List<String> cells, int column) {
        return column < cells.size() ? cells.get(column) : "";
    }
}
