package dev.archery.benchmarks.report;

import dev.archery.Strategies;
import dev.archery.benchmarks.entrant.BoardEntrant;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.jmh.Timing;
import dev.archery.benchmarks.report.Measurements.Comparison;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The entrants over all classes in which each of them ran. Each class counts once, however many boards it has. */
record Standings(List<Entrant> entrants, List<ClassResult> classes) {
    /** The classic board alone needs no ranking, and a sweep times only the classes that seem slower. */
    static Optional<Standings> of(Measurements run) {
        return run.results().stream()
                .filter(result -> !result.boardClass().isClassic() && !run.isSweep())
                .findFirst()
                .map(result -> of(result.check().entrants(), run.results()));
    }

    private static Standings of(List<Entrant> entrants, List<ClassResult> results) {
        List<ClassResult> shared = new ArrayList<>();
        for (ClassResult result : results) {
            List<Entrant> own = entrants.stream()
                    .map(entrant -> entrant.on(result.boardClass()))
                    .toList();
            if (result.timings().keySet().containsAll(own)) {
                shared.add(result.only(own::contains));
            }
        }
        return new Standings(entrants, shared);
    }

    ReportTable ranking() {
        List<List<String>> rows = ClassResult.bestFirst(entrants, classes).stream()
                .sorted(Comparator.comparing(entrant -> !isExact(entrant)))
                .map(entrant -> List.of(
                        entrant.name(),
                        isExact(entrant) ? Figures.share(solvedShare(entrant)) : "-",
                        relative(entrant),
                        String.valueOf(classesLed(entrant)),
                        isExact(entrant) ? "" : "a heuristic"))
                .toList();
        return new ReportTable(
                "Ranking over " + classes.size() + (classes.size() == 1 ? " class" : " classes"),
                List.of("entrant", "solved", "relative", "classes led", ""),
                rows,
                "Of two entrants, the better solved more of the boards that both tried, or else was faster on them."
                        + " Times are relative to the best of each class."
                        + " An entrant leads a class unless another solved more of it or was shown to be faster.");
    }

    /** Compares {@code auto} with the best of the strategies that were timed by themselves. */
    Optional<ReportTable> distanceOfAuto() {
        Entrant auto = Entrant.of(BoardEntrant.AUTO);
        List<Entrant> strategies = Strategies.load().all().stream()
                .map(strategy -> Entrant.of(strategy.id()))
                .toList();
        List<List<String>> rows = new ArrayList<>();
        for (ClassResult result : entrants.contains(auto) ? classes : List.<ClassResult>of()) {
            result.only(strategies::contains).best().filter(result::isExact).ifPresent(best -> {
                Comparison pair = new Comparison(result.boardClass().name(), result.timing(best), result.timing(auto));
                rows.add(List.of(
                        pair.name(),
                        best.name() + (pair.before().solvedShare() < 1 ? " (not on all boards)" : ""),
                        Figures.times(1 / pair.change().ratio()),
                        pair.verdict()));
            });
        }
        return Optional.of(new ReportTable(
                        "The best strategy of each class",
                        List.of("class", "strategy", "auto takes", "auto is"),
                        rows,
                        "The time of auto is given as a multiple of that strategy's."))
                .filter(unused -> !rows.isEmpty());
    }

    /** Returns the share of its boards that an entrant solved within a factor of the fastest time on each. */
    DoubleUnaryOperator profile(Entrant entrant) {
        List<double[]> factors =
                classes.stream().map(result -> factors(result, entrant)).toList();
        return factor -> factors.stream()
                .mapToDouble(own -> (double) Arrays.stream(own)
                                .filter(each -> each <= factor)
                                .count()
                        / own.length)
                .average()
                .orElse(0);
    }

    /** Returns the largest factor at which a profile rises. */
    double widestFactor() {
        return entrants.stream()
                .filter(this::isExact)
                .flatMap(entrant -> classes.stream().map(result -> factors(result, entrant)))
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .reduce(1, Math::max);
    }

    private static double[] factors(ClassResult result, Entrant entrant) {
        Timing own = result.timing(entrant);
        Collection<Timing> exact = result.only(result::isExact).timings().values();
        return IntStream.range(0, own.tried())
                .mapToDouble(board -> !own.isSolved(board)
                        ? Double.POSITIVE_INFINITY
                        : exact.stream()
                                .filter(other -> other.isSolved(board))
                                .mapToDouble(other -> own.on(board) / other.on(board))
                                .reduce(1, Math::max))
                .toArray();
    }

    boolean isExact(Entrant entrant) {
        return classes.stream().allMatch(result -> result.isExact(entrant));
    }

    private double solvedShare(Entrant entrant) {
        return classes.stream()
                .collect(Collectors.averagingDouble(
                        result -> result.timing(entrant).solvedShare()));
    }

    /** A class that nobody solved has no best time to compare with. */
    private String relative(Entrant entrant) {
        OptionalDouble meanOfLogs = classes.stream()
                .flatMap(result -> result.relative(entrant).stream())
                .mapToDouble(Math::log)
                .average();
        return meanOfLogs.isPresent() && solvedShare(entrant) > 0
                ? Figures.times(Math.exp(meanOfLogs.getAsDouble()))
                : "-";
    }

    private long classesLed(Entrant entrant) {
        return classes.stream()
                .filter(result -> result.leaders().contains(entrant.on(result.boardClass())))
                .count();
    }
}
