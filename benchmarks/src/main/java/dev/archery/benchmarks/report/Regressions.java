package dev.archery.benchmarks.report;

import dev.archery.benchmarks.entrant.Entrant;
import java.util.ArrayList;
import java.util.List;

/** What a sweep ends with: the boards that today's build solves more slowly than the earlier one, or no longer. */
final class Regressions {
    /** A sweep's few short samples cannot tell a smaller factor from noise. */
    private static final double SLOWER = 1.5;

    private Regressions() {}

    static ReportTable table(Measurements results) {
        List<List<String>> rows = new ArrayList<>();
        for (Measurements.Comparison pair : results.comparisons()) {
            if (pair.after().low() > SLOWER * pair.before().nanos()) {
                rows.add(List.of(
                        pair.board(),
                        pair.after().entrant().name(),
                        Figures.time(pair.before().nanos()),
                        Figures.time(pair.after().nanos())));
            }
        }
        results.boards().forEach((board, timings) -> {
            for (Entrant before : results.check().finishers(board)) {
                if (before.isEarlier()
                        && timings.stream()
                                .noneMatch(after -> after.entrant().name().equals(before.id()))) {
                    rows.add(List.of(board.name(), before.id(), "solved", "unfinished"));
                }
            }
        });
        if (rows.isEmpty()) {
            rows.add(List.of("none", "-", "-", "-"));
        }
        return new ReportTable(
                "Slower or unfinished",
                "Slower means that even the fastest sample took over " + SLOWER + " times the earlier median."
                        + " To be sure of a board, name it with --board and leave out --sweep.",
                List.of("board", "strategy", "before", "after"),
                rows.stream().map(row -> row.stream().map(Cell::of).toList()).toList());
    }
}
