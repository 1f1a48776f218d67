package dev.archery.judge.report;

import dev.archery.judge.text.Display;
import dev.archery.judge.text.Text;
import dev.archery.judge.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The table with a row for each file, and under it the details. Names and causes are not to be trusted. */
public record Summary(List<Checked> rows, int passedOver, Locale language) {
    private static final List<String> COLUMNS = List.of("file", "language", "verdict", "tried", "slowest", "fault");

    private List<String> heading() {
        return COLUMNS.stream()
                .map(column -> Text.of("column." + column).in(language))
                .toList();
    }

    private List<String> cells(Checked row) {
        if (!(row instanceof Checked.Judged judged)) {
            return List.of(row.subject().name(), row.subject().language(), "error", "", "", "");
        }
        Verdict verdict = judged.verdict();
        Verdict.Call slowest = verdict.slowest();
        return List.of(
                row.subject().name(),
                row.subject().language(),
                verdict.label(),
                String.format(Locale.ROOT, "%,d", verdict.tried()),
                slowest == null ? "" : VerdictText.time(slowest.seconds()),
                verdict.counterexamples().stream()
                        .findFirst()
                        .map(found -> found.fault().label())
                        .orElse(""));
    }

    private String passedOverLine() {
        return passedOver == 0
                ? ""
                : "\n" + Text.of("label.passed-over", passedOver).in(language) + "\n";
    }

    public String asText(Function<Checked, String> details) {
        List<List<String>> table = Stream.concat(
                        Stream.of(heading()), rows.stream().map(this::cells))
                .toList();
        int[] widths = IntStream.range(0, COLUMNS.size())
                .map(column -> table.stream()
                        .mapToInt(cells -> Display.width(cells.get(column)))
                        .max()
                        .orElse(0))
                .toArray();
        StringBuilder text = new StringBuilder();
        for (List<String> cells : table) {
            String line = IntStream.range(0, widths.length)
                    .mapToObj(column -> Display.pad(cells.get(column), widths[column]))
                    .collect(Collectors.joining("  "));
            text.append(line.stripTrailing()).append('\n');
        }
        text.append(passedOverLine());
        rows.forEach(row ->
                text.append("\n== ").append(row.subject().name()).append('\n').append(details.apply(row)));
        return text.toString();
    }

    /** All that comes from a file stands in code, where Markdown has no markup, no links and no mentions. */
    public String asMarkdown(Function<Checked, String> details) {
        StringBuilder text =
                new StringBuilder("| " + String.join(" | ", heading()) + " |\n|---|---|---|--:|--:|---|\n");
        for (Checked row : rows) {
            List<String> cells = new ArrayList<>(cells(row));
            cells.set(0, code(cells.get(0)).replace("|", "\\|"));
            text.append("| ").append(String.join(" | ", cells)).append(" |\n");
        }
        text.append(passedOverLine());
        for (Checked row : rows) {
            String block = details.apply(row);
            String fence = backticksAround(block, 3);
            text.append("\n### ").append(code(row.subject().name())).append("\n\n");
            text.append(fence).append("text\n").append(block).append(fence).append('\n');
        }
        return text.toString();
    }

    private static String code(String text) {
        String ticks = backticksAround(text, 1);
        return ticks.length() == 1 ? ticks + text + ticks : ticks + " " + text + " " + ticks;
    }

    private static String backticksAround(String text, int least) {
        String ticks = "`".repeat(least);
        while (text.contains(ticks)) {
            ticks += "`";
        }
        return ticks;
    }
}
