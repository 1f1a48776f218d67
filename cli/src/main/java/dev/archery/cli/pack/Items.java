package dev.archery.cli.pack;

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
        Rows rows,
        Amounts weights,
        Amounts values,
        List<Limit> limits,
        @Nullable BigDecimal capacity,
        String reading) {
    /** A further capacity, and the column that counts against it. */
    record Limit(String name, Amounts uses, BigDecimal max) {}

    /** Otherwise the weights stand in for them. */
    @SuppressWarnings("ReferenceEquality")
    boolean hasValues() {
        return values != weights;
    }
}
