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

    /** The name is null if the file has none. */
    record Row(long line, @Nullable String name, long quantity) {}

    /** The packer has this limit too, but cannot name the line. */
    Items {
        for (Row row : rows) {
            if (row.quantity > LARGEST_QUANTITY) {
                throw new IllegalArgumentException(
                        "line " + row.line + ": the quantity " + row.quantity + " is beyond the limit of 10^9");
            }
        }
    }
}
