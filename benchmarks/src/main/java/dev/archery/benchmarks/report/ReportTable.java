package dev.archery.benchmarks.report;

import dev.archery.benchmarks.entrant.BoardCheck;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.entrant.Finding;
import dev.archery.benchmarks.jmh.Change;
import dev.archery.benchmarks.jmh.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A table as both the terminal and the page show it. Its first and last columns are words, and the others numbers. */
record ReportTable(String title, List<String> heading, List<List<String>> rows, String note) {
    static final String LEGEND =
            "A time is JMH's mean for one call, with its 99.9% interval. Steps are the work that a search counted. A gap is how far an answer falls short of the best profit.";

    /** What is wanted most comes last, where a terminal leaves it in view. */
    static List<ReportTable> all(Measurements results) {
        List<ReportTable> tables = new ArrayList<>();
        for (BoardCheck check : results.checks()) {
            Map<Entrant, Timing> timings = results.timings().get(check.board());
            if (timings != null) {
                tables.add(new BoardTable(check, timings).table());
            }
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
                    pair.entrant().name() + " on " + pair.board().name(),
                    Figures.withError(pair.before()),
                    Figures.withError(pair.after()),
                    Figures.times(change.ratio()),
                    Figures.times(change.low()) + " to " + Figures.times(change.high()),
                    change.verdict()));
        }
        return new ReportTable(
                "Before and after",
                List.of("", "before", "after", "speed", "interval", "verdict"),
                rows,
                "A speed above 1 means that today's build is faster.");
    }

    private static ReportTable regressions(Measurements results) {
        List<List<String>> rows = new ArrayList<>();
        results.comparisons().stream()
                .filter(pair -> pair.change().isSlower())
                .forEach(pair -> rows.add(List.of(
                        pair.entrant().name() + " on " + pair.board().name(),
                        Figures.times(pair.change().ratio()) + " of its earlier speed")));
        for (BoardCheck check : results.checks()) {
            check.entrants().forEach((entrant, before) -> {
                Finding after = check.entrants().get(Entrant.of(entrant.id()));
                if (entrant.isEarlier() && before.isFinished() && after != null && !after.isFinished()) {
                    rows.add(List.of(entrant.id() + " on " + check.board().name(), "unfinished: " + after.detail()));
                }
            });
        }
        return new ReportTable(
                "Slower or unfinished",
                List.of(),
                rows.isEmpty() ? List.of(List.of("none")) : rows,
                "Of " + results.checks().size() + " boards, "
                        + results.timings().size() + " were timed. The others did not seem slower in a short trial.");
    }
}
