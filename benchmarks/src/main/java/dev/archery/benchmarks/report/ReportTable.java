package dev.archery.benchmarks.report;

import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.entrant.Finding;
import dev.archery.benchmarks.jmh.Change;
import dev.archery.benchmarks.jmh.Timing;
import java.util.ArrayList;
import java.util.List;

/**
 * A table as both the terminal and the page show it. Its first and last columns are words, and the others numbers.
 *
 * @param style the CSS class of its note
 */
record ReportTable(String title, List<String> heading, List<List<String>> rows, String note, String style) {
    static final String LEGEND =
            "A typical time is the geometric mean over the boards that an entrant tried, with an unsolved board at the time limit."
                    + " Its interval is the " + Figures.percent(Timing.LEVEL) + " confidence interval over the forks."
                    + " Steps are the median work that a search counted."
                    + " A gap is how far an answer falls short of the best profit.";

    ReportTable(String title, List<String> heading, List<List<String>> rows, String note) {
        this(title, heading, rows, note, "note");
    }

    /** Returns the table of each class, and then the changes since an earlier build. */
    static List<ReportTable> all(Measurements results) {
        List<ReportTable> tables = new ArrayList<>();
        for (ClassResult result : results.results()) {
            ClassTable table = new ClassTable(result);
            tables.add(table.table());
            table.tableOfFiles().ifPresent(tables::add);
        }
        if (!results.comparisons().isEmpty()) {
            tables.add(changes(results));
        }
        if (results.isSweep()) {
            tables.add(regressions(results));
        }
        return tables;
    }

    private static ReportTable changes(Measurements results) {
        List<List<String>> rows = new ArrayList<>();
        for (Measurements.Comparison pair : results.comparisons()) {
            Change change = pair.change();
            rows.add(List.of(
                    pair.name(),
                    Figures.typical(pair.before()),
                    Figures.typical(pair.after()),
                    Figures.times(change.ratio()),
                    Figures.times(change.low()) + " to " + Figures.times(change.high()),
                    pair.verdict()));
        }
        return new ReportTable(
                "Before and after",
                List.of("", "before", "after", "speed", Figures.percent(Change.LEVEL) + " interval", "verdict"),
                rows,
                "A speed above 1 means that today's build is faster, on the boards that both tried. For a heuristic, compare the gaps too.");
    }

    private static ReportTable regressions(Measurements results) {
        List<List<String>> rows = new ArrayList<>();
        results.comparisons().stream()
                .filter(pair -> pair.change().isSlower())
                .forEach(pair -> rows.add(
                        List.of(pair.name(), Figures.times(pair.change().ratio()) + " of its earlier speed")));
        results.checks()
                .forEach(check -> check.boards()
                        .forEach(board -> board.entrants().forEach((entrant, before) -> {
                            Finding after = board.entrants().get(Entrant.of(entrant.id()));
                            if (entrant.isEarlier() && before.isFinished() && after != null && !after.isFinished()) {
                                rows.add(List.of(
                                        entrant.id() + " on " + board.board().name(), "unfinished: " + after.detail()));
                            }
                        })));
        return new ReportTable(
                "Slower or unfinished",
                List.of(),
                rows.isEmpty() ? List.of(List.of("none")) : rows,
                "Of " + results.checks().size() + " classes, "
                        + results.results().size() + " were timed. The others did not seem slower in a short trial.");
    }
}
