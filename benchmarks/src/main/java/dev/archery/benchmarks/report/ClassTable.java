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
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The entrants on one class of boards, best first, with who checked them and whether a winner can be named. */
record ClassTable(ClassResult result) {
    private static final String NONE = "-";

    ReportTable table() {
        boolean isClassic = result.boardClass().isClassic();
        return new ReportTable(
                result.boardClass().name(),
                isClassic
                        ? List.of("entrant", "time", "vs textbook", "allocated", "")
                        : List.of("entrant", "solved", "typical", "relative", "slowest", "steps", ""),
                result.bestFirst().stream()
                        .map(entrant -> isClassic ? classicRow(entrant) : row(entrant))
                        .toList(),
                result.check().summary() + winner(),
                result.check().level().name());
    }

    /** Files differ too much for one figure to describe them, so each gets a row. */
    Optional<ReportTable> tableOfFiles() {
        List<BoardCheck> files = result.check().boards();
        if (result.boardClass().isSample() || files.size() < 2) {
            return Optional.empty();
        }
        List<Entrant> entrants = result.bestFirst();
        List<String> heading = new ArrayList<>(List.of("file", ""));
        heading.addAll(1, entrants.stream().map(Entrant::name).toList());
        List<List<String>> rows = new ArrayList<>();
        for (int file = 0; file < files.size(); file++) {
            List<String> row = new ArrayList<>(List.of(label(file)));
            for (Entrant entrant : entrants) {
                Timing timing = result.timing(entrant);
                row.add(timing.isSolved(file) ? Figures.time(timing.on(file)) : "unsolved");
            }
            row.add("");
            rows.add(row);
        }
        String note = "Each file's time while all were taken in turn, in its median fork.";
        return Optional.of(new ReportTable(result.boardClass().name() + ", by file", heading, rows, note));
    }

    private List<String> classicRow(Entrant entrant) {
        Timing timing = result.timing(entrant);
        Timing textbook = result.timing(Entrant.of(ClassicEntrant.TEXTBOOK));
        boolean isTimed = timing.solved() > 0;
        return List.of(
                entrant.name(),
                Figures.typical(timing),
                isTimed && textbook.solved() > 0 ? Figures.times(textbook.typical() / timing.typical()) : NONE,
                isTimed ? String.format(Locale.ROOT, "%,.0f B", timing.bytes()) : NONE,
                remark(entrant));
    }

    private List<String> row(Entrant entrant) {
        Timing timing = result.timing(entrant);
        return List.of(
                entrant.name(),
                String.format(Locale.ROOT, "%,d of %,d", timing.solved(), timing.tried()),
                Figures.typical(timing),
                result.relative(entrant)
                        .filter(unused -> timing.solved() > 0)
                        .map(Figures::times)
                        .orElse(NONE),
                slowest(timing),
                medianSteps(entrant),
                remark(entrant));
    }

    private String slowest(Timing timing) {
        if (timing.solved() < timing.tried()) {
            return "unsolved";
        }
        int board = IntStream.range(0, timing.tried())
                .boxed()
                .max(Comparator.comparingDouble(timing::on))
                .orElseThrow();
        return Figures.time(timing.on(board)) + (result.boardClass().isSample() ? " " + label(board) : "");
    }

    private String medianSteps(Entrant entrant) {
        long[] steps = result.check().findings(entrant).stream()
                .flatMap(finding -> Stream.ofNullable(finding.answer()))
                .mapToLong(Finding.Answer::steps)
                .sorted()
                .toArray();
        return steps.length == 0 || steps[steps.length - 1] == 0
                ? NONE
                : String.format(Locale.ROOT, "%,d", steps[steps.length / 2]);
    }

    private String winner() {
        List<Entrant> leaders = result.leaders();
        if (leaders.isEmpty()
                || result.timings().keySet().stream().filter(result::isExact).count() < 2) {
            return "";
        }
        String names = leaders.stream().map(Entrant::name).collect(Collectors.joining(", "));
        boolean areEqual = leaders.stream()
                .skip(1)
                .allMatch(other -> Change.of(result.timing(leaders.get(0)), result.timing(other))
                        .isNoDifference());
        return " Best: " + (areEqual ? "" : "inconclusive among ") + names
                + (areEqual && leaders.size() > 1 ? ", with no difference." : ".");
    }

    /** Names the first unsolved board with the cause, and the widest gap. */
    private String remark(Entrant entrant) {
        List<Finding> findings = result.check().findings(entrant);
        List<String> remarks = new ArrayList<>();
        if (result.isHeuristic(entrant)) {
            remarks.add("a heuristic");
        }
        if (result.timing(entrant).solved() < result.check().solvedBy(entrant).size()) {
            remarks.add("failed while it was timed");
        }
        IntStream.range(0, findings.size())
                .filter(board -> !findings.get(board).isFinished())
                .findFirst()
                .ifPresent(board -> remarks.add((findings.size() > 1 ? label(board) + " " : "")
                        + (findings.get(board).status() == Status.REFUSED ? "not taken: " : "unfinished: ")
                        + findings.get(board).detail()));
        widestGap(entrant).ifPresent(remarks::add);
        return String.join("; ", remarks);
    }

    private Optional<String> widestGap(Entrant entrant) {
        DoubleSummaryStatistics gaps = new DoubleSummaryStatistics();
        boolean isExact = true;
        for (BoardCheck board : result.check().boards()) {
            Finding finding = board.entrants().get(entrant);
            if (finding != null && finding.answer() != null && finding.status() != Status.PROVED) {
                gaps.accept(board.gap(finding.answer().profit()));
                isExact &= board.hasTheOptimum();
            }
        }
        String name = (gaps.getCount() > 1 ? "widest gap " : "gap ") + (isExact ? "" : "at most ");
        return gaps.getCount() == 0 ? Optional.empty() : Optional.of(name + Figures.percent(gaps.getMax()));
    }

    private String label(int board) {
        return result.check().boards().get(board).board().label();
    }
}
