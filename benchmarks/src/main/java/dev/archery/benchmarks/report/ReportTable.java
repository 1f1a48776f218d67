package dev.archery.benchmarks.report;

import dev.archery.benchmarks.entrant.BoardEntrant;
import dev.archery.benchmarks.entrant.ClassicEntrant;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.jmh.Change;
import dev.archery.benchmarks.jmh.Timing;
import dev.archery.benchmarks.workload.PisingerFile;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A table as both the terminal and the page show it. */
record ReportTable(String title, String note, List<String> heading, List<List<Cell>> rows) {
    static List<ReportTable> all(Measurements results) {
        Stream<ReportTable> tables = results.isSweep()
                ? Stream.of(classic(results), boards(results), Regressions.table(results))
                : Stream.of(changes(results), classic(results), boards(results));
        return tables.filter(table -> !table.rows.isEmpty()).toList();
    }

    private static ReportTable changes(Measurements results) {
        List<List<Cell>> rows = new ArrayList<>();
        for (Measurements.Comparison pair : results.comparisons()) {
            Change change = pair.change();
            rows.add(List.of(
                    Cell.of(pair.board()),
                    Cell.of(pair.after().entrant().name()),
                    Cell.of(pair.before(), false),
                    Cell.of(pair.after(), false),
                    Cell.of(Figures.times(change.ratio())),
                    Cell.of(Figures.times(change.low()) + " to " + Figures.times(change.high())),
                    Cell.of(change.verdict())));
        }
        return new ReportTable(
                "Before and after",
                "A speed above 1 means that today's build is faster.",
                List.of("board", "strategy", "before", "after", "speed", "99% interval", "verdict"),
                rows);
    }

    private static ReportTable classic(Measurements results) {
        Optional<Timing> textbook =
                fastest(results.classic(), entrant -> entrant.id().equals(ClassicEntrant.TEXTBOOK));
        List<List<Cell>> rows = results.classic().stream()
                .map(timing -> List.of(
                        Cell.of(timing.entrant().name()),
                        cell(timing, results.classic()),
                        Cell.of(String.format(Locale.ROOT, "%,.0f B", timing.bytes())),
                        ratio(textbook, Optional.of(timing))))
                .toList();
        return new ReportTable(
                "Ranking on the classic board",
                "One call.",
                List.of("entrant", "time", "allocated", "vs textbook"),
                rows);
    }

    private static ReportTable boards(Measurements results) {
        List<String> heading = new ArrayList<>(List.of("board"));
        results.entrants().forEach(entrant -> heading.add(entrant.name()));
        boolean hasAuto = results.entrants().stream().anyMatch(ReportTable::isAuto);
        boolean hasPeers = hasAuto && results.entrants().stream().anyMatch(Entrant::isPeer);
        heading.addAll(hasAuto ? List.of("auto / best") : List.of());
        heading.addAll(hasPeers ? List.of("best peer / auto") : List.of());
        List<List<Cell>> rows = new ArrayList<>();
        DoubleSummaryStatistics files = new DoubleSummaryStatistics();
        results.boards().forEach((board, timings) -> {
            List<Cell> row = new ArrayList<>(List.of(Cell.of(board.name())));
            for (Entrant entrant : results.entrants()) {
                row.add(fastest(timings, entrant::equals)
                        .map(timing -> cell(timing, timings))
                        .orElse(Cell.of(results.check().refuses(entrant, board) ? "-" : "unfinished")));
            }
            Optional<Timing> auto = fastest(timings, ReportTable::isAuto);
            Optional<Timing> peer = fastest(timings, Entrant::isPeer);
            if (hasAuto) {
                row.add(ratio(
                        auto,
                        fastest(timings, entrant -> !entrant.isPeer() && !entrant.isEarlier() && !isAuto(entrant))));
            }
            if (hasPeers) {
                row.add(ratio(peer, auto));
            }
            if (board instanceof PisingerFile && peer.isPresent() && auto.isPresent()) {
                files.accept(Math.log(peer.get().nanos() / auto.get().nanos()));
            }
            rows.add(row);
        });
        String summary = files.getCount() == 0
                ? ""
                : " On " + files.getCount() + " files, auto is " + Figures.times(Math.exp(files.getAverage()))
                        + " as fast as the best peer by geometric mean, and at least "
                        + Figures.times(Math.exp(files.getMin())) + ".";
        return new ReportTable(
                "Big boards",
                "One call, as the geometric mean over the seeds; - where a board is not taken."
                        + (hasAuto ? " \"Best\" is the fastest strategy other than auto." : "") + summary,
                heading,
                rows);
    }

    /** The floor solves nothing, and an entrant that runs alone beats no one. */
    private static Cell cell(Timing timing, List<Timing> field) {
        Optional<Timing> fastest = fastest(field, entrant -> !entrant.id().equals(ClassicEntrant.FLOOR));
        return Cell.of(timing, field.size() > 1 && fastest.equals(Optional.of(timing)));
    }

    private static boolean isAuto(Entrant entrant) {
        return entrant.name().equals(BoardEntrant.AUTO);
    }

    private static Optional<Timing> fastest(List<Timing> timings, Predicate<Entrant> who) {
        return timings.stream().filter(timing -> who.test(timing.entrant())).findFirst();
    }

    private static Cell ratio(Optional<Timing> over, Optional<Timing> under) {
        return Cell.of(over.flatMap(top -> under.map(bottom -> Figures.times(top.nanos() / bottom.nanos())))
                .orElse("-"));
    }
}
