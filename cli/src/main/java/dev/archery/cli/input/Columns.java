package dev.archery.cli.input;

import dev.archery.Contest;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The layout that a header gives: the hits as one list, or a column for each ring. */
final class Columns implements Layout {
    private final int width;
    private final Map<Field, Integer> fields;
    private final int[] rings;
    private final Defaults defaults;

    Columns(int width, Map<Field, Integer> fields, int[] rings, Defaults defaults) {
        this.width = width;
        this.fields = fields;
        this.rings = rings;
        this.defaults = defaults;
    }

    @Override
    public Contest contest(List<String> row) {
        // Under a lone info column, the commas of a list need no quotes.
        List<String> cells = width == 1 ? List.of(String.join(",", row)) : row;
        for (int column = width; column < cells.size(); column++) {
            if (!cells.get(column).isEmpty()) {
                throw new IllegalArgumentException(
                        "the row has " + cells.size() + " cells, but the header has " + width);
            }
        }
        String n = cell(cells, Field.N);
        String info = cell(cells, Field.INFO);
        String values = cell(cells, Field.VALUES);
        String arrows = cell(cells, Field.ARROWS);
        return defaults.contest(
                n == null ? null : Numbers.whole(n, "n"),
                info == null ? hits(cells) : list(info, Field.INFO),
                values == null ? null : list(values, Field.VALUES),
                arrows == null ? null : Numbers.whole(arrows, "arrows"));
    }

    private long[] hits(List<String> cells) {
        long[] hits = new long[rings.length];
        for (int ring = 0; ring < hits.length; ring++) {
            hits[ring] = Headless.number(cells, rings[ring]);
        }
        return hits;
    }

    private static long[] list(String cell, Field field) {
        if (cell.isEmpty()) {
            throw new IllegalArgumentException(field + " is missing");
        }
        return Numbers.list(cell, field.toString());
    }

    /** Returns null if the table has no such column. */
    private @Nullable String cell(List<String> cells, Field field) {
        Integer column = fields.get(field);
        return column == null ? null : column < cells.size() ? cells.get(column) : "";
    }
}
