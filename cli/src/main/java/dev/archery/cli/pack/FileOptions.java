package dev.archery.cli.pack;

import dev.archery.cli.input.DecimalMark;
import dev.archery.cli.input.Decoding;
import dev.archery.knapsack.Fit;
import java.util.ArrayList;
import java.util.List;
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

    /** The rules decide which columns are read, and whether their numbers may be negative. */
    @Mixin
    RuleOptions rules = new RuleOptions();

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
            description = "The quantities. With 'none' there is one of each, and with 'unlimited' any number.")
    @Nullable
    String quantity;

    @Option(names = "--name", paramLabel = "COLUMN", description = "The items' names, or 'none'.")
    @Nullable
    String name;

    @Option(names = "--ignore", paramLabel = "COLUMN", description = "A column that has no bearing on the items.")
    List<String> ignored = new ArrayList<>();

    @Option(
            names = "--skip",
            paramLabel = "LINE",
            split = ",",
            converter = LineRange.Parser.class,
            description = "Lines that are no items, as in 4,7-9.")
    List<LineRange> skipped = new ArrayList<>();

    @Option(
            names = "--item",
            paramLabel = "LINE",
            split = ",",
            converter = LineRange.Parser.class,
            description = "Lines that are items, though they look like totals.")
    List<LineRange> items = new ArrayList<>();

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

    boolean skips(long line) {
        boolean isSkipped = LineRange.contain(skipped, line);
        if (isSkipped && confirms(line)) {
            throw new IllegalArgumentException("both --skip and --item name this line; give it to just one");
        }
        return isSkipped;
    }

    /** Returns whether the user has said that a line is an item. */
    boolean confirms(long line) {
        return LineRange.contain(items, line);
    }

    static String skipAdvice(long line) {
        return "give --skip " + line + " if the line is no item";
    }

    boolean describeATable() {
        return noHeader || weight != null || value != null || name != null || !rules.limits.isEmpty();
    }

    boolean namesQuantities() {
        return quantity != null && !hasUnlimitedCopies();
    }

    boolean hasUnlimitedCopies() {
        return quantity != null && QuantityColumn.isUnlimited(quantity);
    }

    Amounts.Kind kindOfWeights() {
        return rules.fit() == Fit.EXACTLY ? Amounts.Kind.SIGNED : Amounts.Kind.NOT_NEGATIVE;
    }

    Amounts.Kind kindOfValues() {
        return rules.mayChooseALoss() ? Amounts.Kind.SIGNED : Amounts.Kind.GAINS;
    }
}
