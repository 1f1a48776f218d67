package dev.archery.cli.pack;

import dev.archery.knapsack.Packing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A packing in the file's own numbers. Those of a row are for all its chosen copies. */
record Choice(Request request, Packing packing) {
    /** Returns the line, the count, the weight, the value, and the use of each limit. */
    List<String> numbers(int item) {
        long count = packing.count(item);
        List<String> numbers = new ArrayList<>(List.of(Long.toString(row(item).line()), Long.toString(count)));
        columns().forEach(column -> numbers.add(column.text(count * column.units(item))));
        return numbers;
    }

    /** Returns the same for all rows together. */
    List<String> totals() {
        long copies = Arrays.stream(packing.items()).mapToLong(packing::count).sum();
        List<String> totals = new ArrayList<>(List.of("total", Long.toString(copies)));
        columns().forEach(column -> totals.add(total(column)));
        return totals;
    }

    private List<Amounts> columns() {
        List<Amounts> columns = new ArrayList<>(List.of(request.items.weights(), request.values));
        request.items.limits().forEach(limit -> columns.add(limit.uses()));
        return columns;
    }

    String total(Amounts column) {
        return column.text(Arrays.stream(packing.items())
                .mapToLong(item -> packing.count(item) * column.units(item))
                .sum());
    }

    Items.Row row(int item) {
        return request.items.rows().get(item);
    }

    String name(int item) {
        return Objects.requireNonNullElse(row(item).name(), "");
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
