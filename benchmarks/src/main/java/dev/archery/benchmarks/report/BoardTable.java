package dev.archery.benchmarks.report;

import dev.archery.benchmarks.entrant.BoardCheck;
import dev.archery.benchmarks.entrant.ClassicEntrant;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.entrant.Finding;
import dev.archery.benchmarks.entrant.Finding.Status;
import dev.archery.benchmarks.jmh.Change;
import dev.archery.benchmarks.jmh.Timing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** The entrants on one board, fastest first, with who checked them and whether a winner can be named. */
record BoardTable(BoardCheck check, Map<Entrant, Timing> timings) {
    ReportTable table() {
        boolean isClassic = check.board().isClassic();
        Optional<Timing> unit = isClassic
                ? Optional.ofNullable(timings.get(Entrant.of(ClassicEntrant.TEXTBOOK)))
                : exactOnes().stream().findFirst().map(timings::get);
        List<List<String>> rows = new ArrayList<>();
        for (Entrant entrant : fastestFirst()) {
            Finding finding = Objects.requireNonNull(check.entrants().get(entrant));
            Finding.Answer answer = finding.answer();
            Optional<Timing> timing = Optional.ofNullable(timings.get(entrant));
            Optional<Double> ratio = timing.flatMap(own -> unit.map(other -> own.nanos() / other.nanos()));
            String steps =
                    answer == null || answer.steps() == 0 ? "-" : String.format(Locale.ROOT, "%,d", answer.steps());
            rows.add(List.of(
                    entrant.name(),
                    timing.map(Figures::withError).orElse("-"),
                    ratio.map(slower -> Figures.times(isClassic ? 1 / slower : slower))
                            .orElse("-"),
                    isClassic
                            ? timing.map(own -> String.format(Locale.ROOT, "%,.0f B", own.bytes()))
                                    .orElse("-")
                            : steps,
                    remark(finding, timing)));
        }
        return new ReportTable(
                check.board().name(),
                List.of(
                        "entrant",
                        "time",
                        isClassic ? "vs textbook" : "relative",
                        isClassic ? "allocated" : "steps",
                        ""),
                rows,
                check.summary() + winner());
    }

    private List<Entrant> fastestFirst() {
        return check.entrants().keySet().stream()
                .sorted(Comparator.comparingDouble(entrant ->
                        timings.containsKey(entrant) ? timings.get(entrant).nanos() : Double.MAX_VALUE))
                .toList();
    }

    /** A heuristic and the floor do not do the same job. */
    private List<Entrant> exactOnes() {
        return fastestFirst().stream()
                .filter(entrant -> timings.containsKey(entrant) && !entrant.id().equals(ClassicEntrant.FLOOR))
                .filter(entrant ->
                        Objects.requireNonNull(check.entrants().get(entrant)).status() == Status.PROVED)
                .toList();
    }

    private String winner() {
        List<Timing> times = exactOnes().stream().map(timings::get).toList();
        List<String> leaders = IntStream.range(0, times.size())
                .filter(place -> times.stream()
                        .noneMatch(other -> Change.of(other, times.get(place)).isSlower()))
                .mapToObj(place -> exactOnes().get(place).name())
                .toList();
        return times.size() < 2
                ? ""
                : " Fastest: " + (leaders.size() > 1 ? "inconclusive among " : "") + String.join(", ", leaders) + ".";
    }

    private String remark(Finding finding, Optional<Timing> timing) {
        List<String> remarks = new ArrayList<>();
        switch (finding.status()) {
            case REFUSED -> remarks.add("not taken: " + finding.detail());
            case UNFINISHED, WRONG -> remarks.add("unfinished: " + finding.detail());
            case GUESSED -> remarks.add("a heuristic");
            case PROVED -> {}
        }
        if (finding.isFinished() && timing.map(Timing::isInconclusive).orElse(true)) {
            remarks.add(timing.isPresent() ? "inconclusive" : "failed while it was timed");
        }
        Finding.Answer answer = finding.answer();
        if (answer != null && finding.status() != Status.PROVED) {
            remarks.add(
                    "gap " + (check.hasTheOptimum() ? "" : "at most ") + Figures.percent(check.gap(answer.profit())));
        }
        return String.join("; ", remarks);
    }
}
