package dev.archery.cli.pack;

import dev.archery.cli.input.InputText;
import dev.archery.cli.input.SummaryName;
import java.util.List;
import java.util.function.IntFunction;

/** Refuses a row that sums up others, by its name and its numbers. It would be packed as an item. */
record Summaries(Items items) {
    /** Among the rows between the first and the last, a subtotal is sought over this many neighbours. */
    private static final int LARGEST_GROUP = 1_000;

    /** Takes each item's labels. An empty one stands for a name or an id that is missing. */
    void requireNone(IntFunction<List<String>> labels) {
        for (int item = 0; item < items.rows().size(); item++) {
            for (String label : labels.apply(item)) {
                if (sumsUp(item, -1, label) || sumsUp(item, 1, label)) {
                    throw new IllegalArgumentException(
                            "line " + items.rows().get(item).line() + ": "
                                    + (label.isEmpty() ? "a row without a name" : InputText.quote(label))
                                    + " sums up other rows; remove it or, if it is an item, rename it");
                }
            }
        }
    }

    /** Compares a row with each run of rows that begins next to it, going up or down. */
    private boolean sumsUp(int item, int direction, String label) {
        int size = items.rows().size();
        boolean isAtAnEnd = item == 0 || item == size - 1;
        SummaryName name = label.isEmpty() && isAtAnEnd ? SummaryName.PERHAPS : SummaryName.of(label);
        int neighbours = Math.min(direction < 0 ? item : size - 1 - item, isAtAnEnd ? size : LARGEST_GROUP);
        Sum once = new Sum(0, 0);
        Sum ofCopies = once;
        Sum own = once.plus(items, item, 1);
        for (int rows = 1; name != SummaryName.NONE && rows <= neighbours; rows++) {
            int other = item + direction * rows;
            once = once.plus(items, other, 1);
            ofCopies = ofCopies.plus(items, other, items.rows().get(other).quantity());
            boolean isASum = own.equals(once) || own.equals(ofCopies);
            boolean weighsTheSum = rows > 1 && (own.weight == once.weight || own.weight == ofCopies.weight);
            boolean isAMean = own.isTheMeanOf(once, rows);
            boolean isWhole = rows > 1 && rows == size - 1;
            boolean matches = switch (name) {
                // A total may be stale or rounded, or have no weight, but is never lighter than a row that it counts.
                case TOTAL -> own.weight >= once.weight || own.weight == 0;
                case AVERAGE -> isAMean;
                default -> label.isEmpty() ? isASum && isWhole : isASum || weighsTheSum || (isAMean && isWhole);
            };
            if (matches) {
                return true;
            }
        }
        return false;
    }

    private record Sum(double weight, double value) {
        Sum plus(Items items, int item, long count) {
            double copies = (double) count;
            return new Sum(
                    weight + copies * items.weights().units(item),
                    value + copies * items.values().units(item));
        }

        /** A mean is shown rounded, often to fewer places than its column has. */
        boolean isTheMeanOf(Sum sum, int rows) {
            return Math.abs(weight - sum.weight / rows) <= 0.5 + weight / 50
                    && Math.abs(value - sum.value / rows) <= 0.5 + value / 50;
        }
    }
}
