package dev.archery.cli.pack;

import dev.archery.knapsack.Packer;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The items of a file.
 *
 * @param capacity null unless the file has one
 * @param reading tells the user which parts of the file were used, and for what
 */
record Items(
        List<Row> rows,
        Amounts weights,
        Amounts values,
        List<Limit> limits,
        @Nullable BigDecimal capacity,
        String reading) {
    /** The packer has the exact limit. This one leaves room for lines that are no items, and ends an endless file. */
    private static final int MAX_ROWS = 1_100_000;

    private static final long LARGEST_QUANTITY = 1_000_000_000;

    /** The name is null if the file has none. */
    record Row(long line, @Nullable String name, long quantity) {}

    /** A further capacity, and the column that counts against it. */
    record Limit(String name, Amounts uses, BigDecimal max) {}

    /** The packer has this limit too, but cannot name the line. */
    Items {
        for (Row row : rows) {
            if (row.quantity > LARGEST_QUANTITY && row.quantity != Packer.UNLIMITED) {
                throw new IllegalArgumentException("line " + row.line + ": the quantity " + row.quantity
                        + " is beyond the limit of 10^9; lower it, or write unlimited");
            }
        }
    }

    /** Otherwise the weights stand in for them. */
    @SuppressWarnings("ReferenceEquality")
    boolean hasValues() {
        return values != weights;
    }

    static void requireRoomFor(int rows) {
        if (rows > MAX_ROWS) {
            throw new IllegalArgumentException("there are more items than the limit of 1,000,000");
        }
    }
}
