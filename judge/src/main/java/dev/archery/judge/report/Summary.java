package dev.archery.judge.report;

import dev.archery.judge.text.Display;
import dev.archery.judge.text.Text;
import dev.archery.judge.verdict.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The table with a row for each file, and under it the details. Names and causes are not to be trusted. */
public record Summary(List<Checked> rows, int unrelated, Locale language) {
    private static final List<String> COLUMNS =
            List.of("file", "language", "verdict", "tried", "slowest", "fault", "hint");

    /** GitHub takes 65,536 characters in a comment. This leaves room for the closing lines. */
    private static final int MOST_MARKDOWN = 65_000;

    private List<String> heading() {
        return COLUMNS.stream()
                .map(column -> Text.of("column." + column).in(language))
                .toList();
    }

    private List<String> cells(Checked row) {
        if (!(row instanceof Checked.Judged judged)) {
            return List.of(row.subject().name(), row.subject().language(), name(row.label()), "", "", "", "");
        }
        Verdict verdict = judged.verdict();
        Verdict.Call slowest = verdict.slowest();
        return List.of(
                row.subject().name(),
                row.subject().language(),
                name(row.label()),
                String.format(Locale.ROOT, "%,d", verdict.tried()),
                slowest == null ? "" : VerdictText.time(slowest.seconds()),
                verdict.counterexamples().stream()
                        .findFirst()
                        .map(found -> name(found.fault().label()))
                        .orElse(""),
                verdict.hints().stream()
                        .map(hint -> String.join(" / ", hint.kinds()))
                        .collect(Collectors.joining(", ")));
    }

    private String name(String label) {
        return Text.of("name." + label).in(language);
    }

    private String unrelatedLine() {
        return unrelated == 0
                ? ""
                : "\n" + Text.of("label.unrelated", unrelated).in(language) + "\n";
    }

    public String asText(Function<Checked, String> details) {
        StringBuilder text = new StringBuilder(
                Display.table(Stream.concat(Stream.of(heading()), rows.stream().map(this::cells))
                        .toList()));
        text.append(unrelatedLine());
        rows.forEach(row ->
                text.append("\n== ").append(row.subject().name()).append('\n').append(details.apply(row)));
        return text.toString();
    }

    /**
     * All that comes from a file stands in code, where Markdown has no markup, no links and no mentions. If there is not
     * room for everything, the details of wrong files come first.
     */
    public String asMarkdown(Function<Checked, String> details) {
        StringBuilder text =
                new StringBuilder("| " + String.join(" | ", heading()) + " |\n|---|---|---|--:|--:|---|---|\n");
        boolean isWhole = appendWhatFits(text, rows, this::tableRow);
        text.append(unrelatedLine());
        List<Checked> wrongFirst = rows.stream()
                .sorted(Comparator.comparing(row -> !row.isWrong()))
                .toList();
        isWhole &= appendWhatFits(text, wrongFirst, row -> folded(row, details.apply(row)));
        return text + (isWhole ? "" : "\n" + Text.of("label.too-long").in(language) + "\n");
    }

    private static boolean appendWhatFits(StringBuilder text, List<Checked> rows, Function<Checked, String> format) {
        boolean isWhole = true;
        for (Checked row : rows) {
            String part = format.apply(row);
            boolean fits = text.length() + part.length() <= MOST_MARKDOWN;
            text.append(fits ? part : "");
            isWhole &= fits;
        }
        return isWhole;
    }

    private String tableRow(Checked row) {
        List<String> cells = new ArrayList<>(cells(row));
        cells.set(0, code(cells.get(0)).replace("|", "\\|"));
        return "| " + String.join(" | ", cells) + " |\n";
    }

    private static String folded(Checked row, String details) {
        String name = row.subject().name().replace("&", "&amp;").replace("<", "&lt;");
        String fence = backticksAround(details, 3);
        return "\n<details><summary><code>" + name + "</code></summary>\n\n" + fence + "text\n" + details + fence
                + "\n\n</details>\n";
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
