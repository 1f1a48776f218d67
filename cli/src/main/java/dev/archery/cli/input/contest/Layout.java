package dev.archery.cli.input.contest;

import dev.archery.Contest;
import dev.archery.cli.input.Cells;
import dev.archery.cli.input.Header;
import dev.archery.cli.input.Numbers;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the rows under a header: the columns of the fields, and a column for each ring if the hits are not a field. */
final class Layout {
    private final Header header;
    private final Defaults defaults;
    private final Map<Field, Integer> fields = new EnumMap<>(Field.class);
    private final int[] rings;
    private final BitSet used = new BitSet();

    /** Throws if the header leaves its rows in doubt. */
    Layout(Heading heading, Batch.Options options) {
        header = heading.header();
        defaults = options.defaults();
        for (int column = 0; column < header.width(); column++) {
            String name = header.names().get(column);
            // numpy writes its header as a comment. But in "# arrows", the sign means "number of".
            Field field = name.equals("# n") ? Field.N : Field.named(name);
            if (field != null && fields.put(field, column) != null) {
                throw new IllegalArgumentException("the header has two columns named " + field);
            }
        }
        rings = fields.containsKey(Field.INFO) ? new int[0] : heading.rings(options);
        fields.values().forEach(used::set);
        Arrays.stream(rings).forEach(used::set);
        for (int column = used.nextClearBit(0); column < header.width(); column = used.nextClearBit(column + 1)) {
            Field.requireUnrelated(header.names().get(column));
        }
        header.requireNoneHidden(used);
    }

    Contest read(Cells row) {
        header.fit(row, used);
        long[] listed = list(row, Field.INFO);
        long[] hits = listed != null ? listed : new long[rings.length];
        for (int ring = 0; ring < rings.length; ring++) {
            hits[ring] = row.whole(rings[ring]);
        }
        return defaults.contest(number(row, Field.N), hits, list(row, Field.VALUES), number(row, Field.ARROWS));
    }

    /** Returns null if the table has no such column. */
    private @Nullable Long number(Cells row, Field field) {
        Integer column = fields.get(field);
        return column == null ? null : row.whole(column, field::toString);
    }

    private long @Nullable [] list(Cells row, Field field) {
        Integer column = fields.get(field);
        if (column != null && row.get(column).isEmpty()) {
            throw new IllegalArgumentException(field + " is missing");
        }
        return column == null ? null : Numbers.list(row.get(column), field.toString());
    }
}
