package dev.archery.benchmarks;

import dev.archery.internal.Auto;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** All that one run found, and the tables that the terminal and the page both show. Timings are fastest first. */
record Results(List<String> disagreements, CrossCheck check, List<Timing> classic, Map<Board, List<Timing>> boards) {
    static String machine() {
        return "Java " + Runtime.version() + " on " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + ", " + Runtime.getRuntime().availableProcessors() + " cores";
    }

    boolean isPeer(String name) {
        return check.solvers().stream()
                .anyMatch(solver ->
                        solver instanceof Solver.Theirs && solver.name().equals(name));
    }

    /** The first row is the heading. */
    List<List<String>> classicTable() {
        Optional<Timing> textbook = fastest(classic, ClassicEntrant.TEXTBOOK::equals);
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("entrant", "time", "error", "allocated", "vs textbook"));
        for (Timing timing : classic) {
            rows.add(List.of(
                    timing.name(),
                    Timing.format(timing.nanos()),
                    Timing.format(timing.high() - timing.nanos()),
                    String.format(Locale.ROOT, "%,.0f B", timing.bytes()),
                    ratio(textbook, Optional.of(timing))));
        }
        return rows;
    }

    /** The first row is the heading. */
    List<List<String>> boardTable() {
        List<String> heading = new ArrayList<>(List.of("board"));
        check.solvers().forEach(solver -> heading.add(solver.name()));
        heading.addAll(List.of("auto's spread", "auto / best"));
        boolean peers = check.solvers().stream().anyMatch(Solver.Theirs.class::isInstance);
        if (peers) {
            heading.add("best peer / auto");
        }
        List<List<String>> rows = new ArrayList<>(List.of(heading));
        boards.forEach((board, timings) -> {
            List<String> row = new ArrayList<>(List.of(board.name()));
            check.solvers().forEach(solver -> row.add(cell(board, solver, timings)));
            Optional<Timing> auto = fastest(timings, Auto.ID::equals);
            row.add(auto.map(time -> Timing.format(time.low()) + " to " + Timing.format(time.high()))
                    .orElse("-"));
            row.add(ratio(auto, fastest(timings, name -> !isPeer(name) && !name.equals(Auto.ID))));
            if (peers) {
                row.add(ratio(fastest(timings, this::isPeer), auto));
            }
            rows.add(row);
        });
        return rows;
    }

    /** Sums up the boards that came from files, if there were any and a peer to compare with. */
    Optional<String> fileSummary() {
        DoubleSummaryStatistics logs = new DoubleSummaryStatistics();
        boards.forEach((board, timings) -> {
            if (board instanceof PisingerFile) {
                quotient(fastest(timings, this::isPeer), fastest(timings, Auto.ID::equals))
                        .ifPresent(ratio -> logs.accept(Math.log(ratio)));
            }
        });
        return logs.getCount() == 0
                ? Optional.empty()
                : Optional.of("On " + logs.getCount() + " files, auto is " + Timing.times(Math.exp(logs.getAverage()))
                        + " as fast as the best peer by geometric mean, and at least "
                        + Timing.times(Math.exp(logs.getMin())) + ".");
    }

    private String cell(Board board, Solver solver, List<Timing> timings) {
        Probe.Result probed = check.results().getOrDefault(board, Map.of()).get(solver);
        return fastest(timings, solver.name()::equals)
                .map(timing -> Timing.format(timing.nanos()))
                .orElse(probed != null && probed.status() == Probe.Status.REFUSED ? "-" : "unfinished");
    }

    private static Optional<Timing> fastest(List<Timing> timings, Predicate<String> name) {
        return timings.stream().filter(timing -> name.test(timing.name())).findFirst();
    }

    private static String ratio(Optional<Timing> over, Optional<Timing> under) {
        return quotient(over, under).map(Timing::times).orElse("-");
    }

    private static Optional<Double> quotient(Optional<Timing> over, Optional<Timing> under) {
        return over.flatMap(top -> under.map(bottom -> top.nanos() / bottom.nanos()));
    }
}
