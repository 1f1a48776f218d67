package dev.archery.cli.pack;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The items of a file, as far as it has been read. */
final class Items {
    private static final int MOST_ITEMS = 1_000_000;
    private static final long LARGEST_QUANTITY = 1_000_000_000;
    private static final long MOST_VALUE_OF_THE_LIGHTEST = 500_000_000_000L;

    /** The name is null if the file has none. */
    record Row(long line, @Nullable String name, long quantity) {}

    final List<Row> rows = new ArrayList<>();
    final Amounts weights;
    final Amounts values;

    /** Null unless the file has one. */
    final @Nullable BigDecimal capacity;

    Items(Amounts weights, Amounts values, @Nullable BigDecimal capacity) {
        this.weights = weights;
        this.values = values;
        this.capacity = capacity;
    }

    void add(Row row, String weight, String value) {
        if (rows.size() == MOST_ITEMS) {
            throw new IllegalArgumentException("there are more items than the limit of 1,000,000");
        }
        if (row.quantity > LARGEST_QUANTITY) {
            throw new IllegalArgumentException("the quantity " + row.quantity + " is beyond the limit of 10^9");
        }
        weights.add(weight);
        values.add(value);
        rows.add(row);
    }

    /** Packing has this limit too, but cannot name the line. */
    void requireLightItemsInRange() {
        for (int item = 0; item < rows.size(); item++) {
            if (weights.units(item) == 1 && values.units(item) > MOST_VALUE_OF_THE_LIGHTEST) {
                throw new IllegalArgumentException("line " + rows.get(item).line + ": an item of weight "
                        + weights.text(1) + " may have a value of at most " + values.text(MOST_VALUE_OF_THE_LIGHTEST));
            }
        }
    }

    long[] quantities() {
        return rows.stream().mapToLong(Row::quantity).toArray();
    }
}
