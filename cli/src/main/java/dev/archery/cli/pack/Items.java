package dev.archery.cli.pack;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The items of a file. The capacity is null unless the file has one. */
record Items(
        List<Row> rows,
        Amounts weights,
        Amounts values,
        @Nullable BigDecimal capacity) {
    static final int MOST = 1_000_000;
    static final String TOO_MANY = "there are more items than the limit of 1,000,000";

    private static final long LARGEST_QUANTITY = 1_000_000_000;
    private static final long MOST_VALUE_OF_THE_LIGHTEST = 500_000_000_000L;

    /** The name is null if the file has none. */
    record Row(long line, @Nullable String name, long quantity) {}

    /** Packing has these limits too, but cannot name the line. */
    Items {
        for (int item = 0; item < rows.size(); item++) {
            Row row = rows.get(item);
            if (row.quantity > LARGEST_QUANTITY) {
                throw new IllegalArgumentException(
                        "line " + row.line + ": the quantity " + row.quantity + " is beyond the limit of 10^9");
            } else if (weights.units(item) == 1 && values.units(item) > MOST_VALUE_OF_THE_LIGHTEST) {
                throw new IllegalArgumentException("line " + row.line + ": an item of weight " + weights.text(1)
                        + " may have a value of at most " + values.text(MOST_VALUE_OF_THE_LIGHTEST));
            }
        }
    }

    long[] quantities() {
        return rows.stream().mapToLong(Row::quantity).toArray();
    }
}
