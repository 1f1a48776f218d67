package dev.archery.cli.input.table;

import dev.archery.Contest;
import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.Field;
import dev.archery.cli.input.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the rows under a header: the columns of the fields, and a column for each ring if the hits are not a field. */
@SuppressWarnings("ArrayRecordComponent")
record Layout(int width, Map<Field, Integer> fields, int[] rings, Defaults defaults, Sums sums)
        implements Function<List<String>, Contest> {
    @Override
    public Contest apply(List<String> row) {
        // Under a lone info column, the commas of a list need no quotes.
        List<String> cells = width == 1 ? List.of(String.join(",", row)) : row;
        if (cells.size() > width
                && !String.join("", cells.subList(width, cells.size())).isEmpty()) {
            throw new IllegalArgumentException("the row has " + cells.size() + " cells, but the header has " + width);
        }
        long[] listed = read(cells, Field.INFO, Numbers::list);
        double[] amounts = new double[listed != null ? listed.length : rings.length];
        Arrays.setAll(
                amounts, ring -> listed != null ? (double) listed[ring] : Numbers.amount(Cells.at(cells, rings[ring])));
        sums.refuseOrAdd(cells, amounts);
        long[] hits = new long[rings.length];
        Arrays.setAll(hits, ring -> Cells.number(cells, rings[ring]));
        return defaults.contest(
                read(cells, Field.N, Numbers::whole),
                listed != null ? listed : hits,
                read(cells, Field.VALUES, Numbers::list),
                read(cells, Field.ARROWS, Numbers::whole));
    }

    /** Returns null if the table has no such column. */
    private <T> @Nullable T read(List<String> cells, Field field, BiFunction<String, String, T> reader) {
        Integer column = fields.get(field);
        if (column != null && Cells.at(cells, column).isEmpty()) {
            throw new IllegalArgumentException(field + " is missing");
        }
        return column == null ? null : reader.apply(cells.get(column), field.toString());
    }
}
