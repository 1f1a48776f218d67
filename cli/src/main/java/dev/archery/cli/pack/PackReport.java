package dev.archery.cli.pack;

import dev.archery.cli.output.CsvLines;
import dev.archery.cli.output.Format;
import dev.archery.cli.output.JsonLines;
import dev.archery.cli.output.Output;
import dev.archery.judge.report.JsonText;
import dev.archery.judge.text.Display;
import dev.archery.knapsack.Packing;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Prints the chosen rows and the totals. A row's weight and value are those of all its chosen copies. */
record PackReport(Items items, Packing packing, BigDecimal capacity, Output out) {
    void print(Format format) {
        switch (format) {
            case TEXT -> asText();
            case JSON -> asJson(new JsonLines(out));
            case CSV -> asCsv(new CsvLines(out));
        }
    }

    private void asText() {
        List<String> totals = List.of("total", copies(), weight(), value());
        int lastLine = items.rows().isEmpty()
                ? 0
                : Long.toString(items.rows().get(items.rows().size() - 1).line())
                        .length();
        // No cell is longer than its column's total.
        int width =
                totals.stream().mapToInt(String::length).reduce(Math.max("weight".length(), lastLine), Math::max) + 2;
        boolean hasNames = items.rows().stream().anyMatch(row -> row.name() != null);
        row(width, List.of("line", "count", "weight", "value"), hasNames ? "name" : "");
        for (int item : packing.items()) {
            row(width, numbers(item), Display.printable(name(item)));
        }
        row(width, totals, "");
        BigDecimal unused = capacity.subtract(new BigDecimal(weight()));
        out.println("\nunused: " + unused.toPlainString() + " of " + capacity.toPlainString());
        if (!packing.isProved()) {
            out.println("not proved: value " + value() + ", bound " + bound());
        }
    }

    private void row(int width, List<String> numbers, String name) {
        numbers.forEach(number -> out.print(Display.padLeft(number, width)));
        out.println(name.isEmpty() ? "" : "  " + name);
    }

    private void asJson(JsonLines lines) {
        lines.line(json -> {
            json.writeFieldName("value");
            json.writeNumber(value());
            json.writeFieldName("weight");
            json.writeNumber(weight());
            json.writeBooleanField("proved", packing.isProved());
            json.writeFieldName("bound");
            json.writeNumber(bound());
            json.writeArrayFieldStart("items");
            for (int item : packing.items()) {
                Items.Row row = items.rows().get(item);
                json.writeStartObject();
                json.writeNumberField("line", row.line());
                if (row.name() != null) {
                    JsonText.write(json, "name", name(item));
                }
                json.writeNumberField("count", packing.count(item));
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    private void asCsv(CsvLines csv) {
        csv.line(List.of("line", "name", "count", "weight", "value", "proved", "bound"));
        for (int item : packing.items()) {
            List<String> numbers = numbers(item);
            csv.line(List.of(
                    numbers.get(0), CsvLines.text(name(item)), numbers.get(1), numbers.get(2), numbers.get(3), "", ""));
        }
        csv.line(List.of("total", "", copies(), weight(), value(), Boolean.toString(packing.isProved()), bound()));
    }

    /** Returns the line, the count, the weight and the value. */
    private List<String> numbers(int item) {
        long count = packing.count(item);
        return List.of(
                Long.toString(items.rows().get(item).line()),
                Long.toString(count),
                items.weights().text(count * items.weights().units(item)),
                items.values().text(count * items.values().units(item)));
    }

    private String name(int item) {
        return Objects.requireNonNullElse(items.rows().get(item).name(), "");
    }

    private String copies() {
        return Long.toString(
                Arrays.stream(packing.items()).mapToLong(packing::count).sum());
    }

    private String weight() {
        return items.weights().text(packing.weight());
    }

    private String value() {
        return items.values().text(packing.profit());
    }

    private String bound() {
        return items.values().text(packing.bound());
    }
}
