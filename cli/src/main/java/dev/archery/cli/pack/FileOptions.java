package dev.archery.cli.pack;

import dev.archery.cli.input.DecimalMark;
import dev.archery.cli.input.Decoding;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how a file of items is written. */
final class FileOptions {
    /** The order of an item's two numbers, in a file that opens with a count and a capacity. */
    enum Layout {
        VALUE_WEIGHT,
        WEIGHT_VALUE;

        @Override
        public String toString() {
            return this == VALUE_WEIGHT ? "value-weight" : "weight-value";
        }
    }

    @Option(
            names = "--weight",
            paramLabel = "COLUMN",
            description = "The weights: a column's name, or its position from 1.")
    @Nullable
    String weight;

    @Option(
            names = "--value",
            paramLabel = "COLUMN",
            description = "The values. With 'weight', the capacity is filled.")
    @Nullable
    String value;

    @Option(
            names = "--quantity",
            paramLabel = "COLUMN",
            description = "The quantities. With 'none', there is one of each.")
    @Nullable
    String quantity;

    @Option(names = "--name", paramLabel = "COLUMN", description = "The items' names, or 'none'.")
    @Nullable
    String name;

    @Option(names = "--no-header", description = "The table's first row is an item.")
    boolean noHeader;

    @Option(
            names = "--layout",
            paramLabel = "ORDER",
            description = "For a file that opens with a count and a capacity: ${COMPLETION-CANDIDATES}.")
    @Nullable
    Layout layout;

    @Option(
            names = "--decimal",
            paramLabel = "MARK",
            description = "What stands before a fraction: ${COMPLETION-CANDIDATES}.")
    @Nullable
    DecimalMark decimal;

    @Mixin
    Decoding decoding = new Decoding();

    @Nullable
    String columnOf(Role role) {
        return switch (role) {
            case WEIGHT -> weight;
            case VALUE -> value;
            case QUANTITY -> quantity;
            case NAME -> name;
        };
    }

    boolean describeATable() {
        return noHeader || weight != null || value != null || quantity != null || name != null;
    }
}
