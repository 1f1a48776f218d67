package dev.archery.cli.pack;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.archery.cli.output.CsvLines;
import dev.archery.cli.output.Format;
import dev.archery.cli.output.JsonLines;
import dev.archery.cli.output.Output;
import dev.archery.cli.shared.Solver;
import dev.archery.judge.report.JsonText;
import dev.archery.judge.text.Display;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Prints the choices in a format, or that no choice meets the rules. */
record PackReport(Request request, Choices choices, Output out) {
    private static final String NO_CHOICE = "no choice meets the rules";

    void print(Format format) {
        List<Choice> list = choices.list().stream()
                .map(packing -> new Choice(request, packing))
                .toList();
        switch (format) {
            case TEXT -> asText(list);
            case JSON -> new JsonLines(out).line(json -> asJson(list, json));
            case CSV -> asCsv(list, new CsvLines(out));
        }
    }

    /** Says why a ranking is shorter than it could be. */
    private Optional<String> caveat() {
        return choices.setback()
                .filter(setback -> request.top > 0)
                .map(setback -> Solver.incomplete(Solver.why(setback), choices.proved(), request.top));
    }

    private void asText(List<Choice> list) {
        for (int index = 0; index < list.size(); index++) {
            if (request.top > 0 && choices.proved() > 0) {
                out.println((index == 0 ? "" : "\n") + "choice " + (index + 1));
            }
            new ChoiceTable(list.get(index), out).print();
        }
        if (list.isEmpty()) {
            out.println(NO_CHOICE);
        } else if (list.size() < request.top || caveat().isPresent()) {
            out.println("\n" + caveat().map(Display::printable).orElse("no other choice meets the rules"));
        }
    }

    private void asJson(List<Choice> list, JsonGenerator json) throws IOException {
        if (list.isEmpty()) {
            json.writeBooleanField("infeasible", true);
            json.writeBooleanField("proved", true);
            return;
        }
        write(list.get(0), json);
        if (request.top > 0) {
            json.writeArrayFieldStart("ranking");
            for (Choice choice : list.subList(0, (int) choices.proved())) {
                json.writeStartObject();
                write(choice, json);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeBooleanField("complete", caveat().isEmpty());
        }
    }

    private void write(Choice choice, JsonGenerator json) throws IOException {
        writeNumber("value", choice.value(), json);
        writeNumber("weight", choice.weight(), json);
        json.writeBooleanField("proved", choice.packing.isProved());
        writeNumber("bound", choice.bound(), json);
        if (!request.items.limits().isEmpty()) {
            json.writeArrayFieldStart("limits");
            for (int index = 0; index < request.items.limits().size(); index++) {
                Items.Limit limit = request.items.limits().get(index);
                json.writeStartObject();
                JsonText.write(json, "column", limit.name());
                writeNumber("used", choice.used(index), json);
                writeNumber("limit", limit.max().toPlainString(), json);
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        json.writeArrayFieldStart("items");
        for (int item : choice.packing.items()) {
            json.writeStartObject();
            json.writeNumberField("line", request.items.rows().line(item));
            if (request.items.rows().name(item) != null) {
                JsonText.write(json, "name", choice.name(item));
            }
            json.writeNumberField("count", choice.packing.count(item));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeNumber(String field, String number, JsonGenerator json) throws IOException {
        json.writeFieldName(field);
        json.writeNumber(number);
    }

    /** The columns for limits and for the rank come last, so that the others are always in their places. */
    private void asCsv(List<Choice> list, CsvLines csv) {
        List<String> header = new ArrayList<>(List.of("line", "count", "weight", "value"));
        request.items.limits().forEach(limit -> header.add(CsvLines.text("limit:" + limit.name())));
        csv.line(csvRow(header, "name", "proved", "bound", "rank"));
        for (int index = 0; index < list.size(); index++) {
            Choice choice = list.get(index);
            boolean isProved = choice.packing.isProved();
            String rank = isProved ? Integer.toString(index + 1) : "";
            for (int item : choice.packing.items()) {
                csv.line(csvRow(choice.numbers(item), CsvLines.text(choice.name(item)), "", "", rank));
            }
            csv.line(csvRow(choice.totals, "", Boolean.toString(isProved), choice.bound(), rank));
        }
        List<String> ending = new ArrayList<>(Collections.nCopies(header.size(), ""));
        if (list.isEmpty() || caveat().isPresent()) {
            ending.set(0, list.isEmpty() ? "infeasible" : "incomplete");
            csv.line(csvRow(ending, caveat().orElse(NO_CHOICE), Boolean.toString(list.isEmpty()), "", ""));
        }
    }

    private List<String> csvRow(List<String> numbers, String name, String proved, String bound, String rank) {
        List<String> cells = new ArrayList<>(
                List.of(numbers.get(0), name, numbers.get(1), numbers.get(2), numbers.get(3), proved, bound));
        cells.addAll(numbers.subList(Choice.FIRST_LIMIT, numbers.size()));
        if (request.top > 0) {
            cells.add(rank);
        }
        return cells;
    }
}
