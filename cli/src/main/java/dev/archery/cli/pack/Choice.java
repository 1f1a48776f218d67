package dev.archery.cli.pack;

import dev.archery.knapsack.Packing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A packing in the file's own numbers. Those of a row are for all its chosen copies. */
final class Choice {
    /** Where the limits' uses begin among a row's {@link #numbers}. */
    static final int FIRST_LIMIT = 4;

    final Request request;
    final Packing packing;

    /** The weights, the values, and the uses of each limit. */
    private final List<Amounts> columns;

    /** The same as {@link #numbers}, for all rows together. */
    final List<String> totals;

    Choice(Request request, Packing packing) {
        this.request = request;
        this.packing = packing;
        columns = new ArrayList<>(List.of(request.items.weights(), request.values));
        request.items.limits().forEach(limit -> columns.add(limit.uses()));
        long copies = 0;
        long[] sums = new long[columns.size()];
        for (int item : packing.items()) {
            long count = packing.count(item);
            copies += count;
            for (int column = 0; column < sums.length; column++) {
                sums[column] += count * columns.get(column).units(item);
            }
        }
        totals = new ArrayList<>(List.of("total", Long.toString(copies)));
        for (int column = 0; column < sums.length; column++) {
            totals.add(columns.get(column).text(sums[column]));
        }
    }

    /** Returns the line, the count, the weight, the value, and the use of each limit. */
    List<String> numbers(int item) {
        long count = packing.count(item);
        List<String> numbers = new ArrayList<>(totals.size());
        numbers.add(Long.toString(request.items.rows().line(item)));
        numbers.add(Long.toString(count));
        for (Amounts column : columns) {
            numbers.add(column.text(count * column.units(item)));
        }
        return numbers;
    }

    String used(int limit) {
        return totals.get(FIRST_LIMIT + limit);
    }

    String name(int item) {
        return Objects.requireNonNullElse(request.items.rows().name(item), "");
    }

    String weight() {
        return request.items.weights().text(packing.weight());
    }

    String value() {
        return request.values.text(packing.profit());
    }

    String bound() {
        return request.values.text(packing.bound());
    }
}
