package dev.archery.cli.input.table;

import dev.archery.Contest;
import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.Field;
import dev.archery.cli.input.Numbers;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the rows under a header: the columns of the fields, and a column for each ring if the hits are not a field. */
@SuppressWarnings("ArrayRecordComponent")
record Layout(int width, Map<Field, Integer> fields, int[] rings, Defaults defaults)
        implements Function<Cells, Contest> {
    @Override
    public Contest apply(Cells row) {
        // Under a lone info column, the commas of a list need no quotes.
        Cells cells = width == 1 ? new Cells(new String[] {String.join(",", row)}) : row;
        if (cells.size() > width
                && !String.join("", cells.subList(width, cells.size())).isEmpty()) {
            throw new IllegalArgumentException("the row has " + cells.size() + " cells, but the header has " + width);
        }
        long[] listed = list(cells, Field.INFO);
        long[] hits = new long[rings.length];
        for (int ring = 0; ring < rings.length; ring++) {
            hits[ring] = cells.number(rings[ring]);
        }
        return defaults.contest(
                number(cells, Field.N),
                listed != null ? listed : hits,
                list(cells, Field.VALUES),
                number(cells, Field.ARROWS));
    }

    /** Returns null if the table has no such column. */
    private @Nullable Long number(Cells cells, Field field) {
        Integer column = fields.get(field);
        return column == null ? null : cells.number(column, field::toString);
    }

    private long @Nullable [] list(Cells cells, Field field) {
        Integer column = fields.get(field);
        if (column != null && cells.at(column).isEmpty()) {
            throw new IllegalArgumentException(field + " is missing");
        }
        return column == null ? null : Numbers.list(cells.get(column), field.toString());
    }
}
