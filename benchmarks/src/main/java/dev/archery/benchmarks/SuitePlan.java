package dev.archery.benchmarks;

import dev.archery.benchmarks.entrant.BoardEntrant;
import dev.archery.benchmarks.entrant.ClassCheck;
import dev.archery.benchmarks.entrant.ClassicEntrant;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.entrant.Finding;
import dev.archery.benchmarks.workload.BoardClass;
import dev.archery.benchmarks.workload.BoardClasses;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What one run of {@code archery bench} is to time.
 *
 * @param fields who runs on each class of boards
 * @param limit the time for one call
 * @param forks how many JVMs each entrant gets on each class
 * @param isSweep whether it only looks for classes that got slower
 */
record SuitePlan(Map<BoardClass, List<Entrant>> fields, Duration limit, int forks, boolean isSweep) {
    /** In a sweep, a class is timed if its boards in the cross-check typically took this many times as long as before. */
    private static final double SUSPECT = 1.4;

    /** Two forks would give an interval that is too wide to rank anything. */
    private static final int FORKS = 3;

    /** These find a slow-down of 1.5 times where forks differ by 10%. */
    static final int FORKS_TO_COMPARE = 5;

    static SuitePlan of(Map<String, List<String>> arguments) throws IOException, InterruptedException {
        Function<String, List<String>> given = key -> arguments.getOrDefault(key, List.of());
        boolean quick = given.apply("quick").contains("true");
        boolean sweep = given.apply("sweep").contains("true");
        List<String> names = given.apply("board");
        List<BoardClass> classes = new ArrayList<>();
        if (names.isEmpty()) {
            classes.addAll(quick ? BoardClasses.quick() : sweep ? BoardClasses.sweep() : BoardClasses.usual());
        }
        Stream<String> folders = given.apply("data").stream().map(folder -> "file:" + folder);
        classes.addAll(BoardClasses.named(Stream.concat(names.stream(), folders).toList()));

        List<Entrant> entrants = new ArrayList<>();
        given.apply("strategy").stream()
                .distinct()
                .forEach(id -> entrants.add(Entrant.of(BoardEntrant.named(id).name())));
        boolean compares = !given.apply("against").isEmpty();
        if (compares) {
            addPairs(
                    entrants,
                    Path.of(given.apply("against").get(0)),
                    Path.of(given.apply("benchmarks").get(0)),
                    sweep);
        }
        boolean hasAllBaselines = entrants.isEmpty() && !quick;
        if (entrants.isEmpty()) {
            BoardEntrant.all().forEach(solver -> entrants.add(Entrant.of(solver.name())));
        }
        Map<BoardClass, List<Entrant>> fields = new LinkedHashMap<>();
        Map<String, BoardEntrant> byId = BoardEntrant.all().stream()
                .collect(Collectors.toMap(BoardEntrant::name, solver -> solver, (a, b) -> a));
        for (BoardClass boards : classes) {
            List<Entrant> able = entrants.stream()
                    .filter(entrant ->
                            Objects.requireNonNull(byId.get(entrant.id())).enters(boards))
                    .toList();
            if (able.isEmpty() && !boards.isClassic()) {
                throw new IllegalArgumentException("none of the chosen peers runs on " + boards.name()
                        + ": general solvers take the families with rules, and knapsack solvers the others");
            }
            fields.put(boards, boards.isClassic() ? classic(entrants, hasAllBaselines) : able);
        }
        Duration limit = given.apply("limit").stream()
                .map(Duration::parse)
                .findAny()
                .orElse(Duration.ofSeconds(quick || sweep ? 1 : 2));
        return new SuitePlan(fields, limit, compares ? FORKS_TO_COMPARE : FORKS, sweep);
    }

    boolean isWorthTiming(ClassCheck check) {
        return !isSweep
                || check.boardClass().isClassic()
                || check.entrants().stream()
                        .filter(Entrant::isEarlier)
                        .anyMatch(
                                before -> seemsSlower(check.findings(before), check.findings(Entrant.of(before.id()))));
    }

    private static boolean seemsSlower(List<Finding> before, List<Finding> after) {
        return IntStream.range(0, Math.min(before.size(), after.size()))
                        .filter(board -> before.get(board).isFinished())
                        .mapToDouble(board -> Math.log((double) after.get(board).nanos()
                                / before.get(board).nanos()))
                        .average()
                        .orElse(0)
                > Math.log(SUSPECT);
    }

    /**
     * Adds the earlier build of each chosen strategy. If none is chosen, all that the earlier jar has are, or for a
     * sweep only the first of them, which in an {@code archery.jar} is {@code auto}.
     */
    private static void addPairs(List<Entrant> entrants, Path jar, Path benchmarks, boolean sweep)
            throws IOException, InterruptedException {
        List<Entrant> earlier = Entrant.earlier(jar, benchmarks);
        List<String> earlierIds = earlier.stream().map(Entrant::id).toList();
        if (entrants.isEmpty()) {
            BoardEntrant.all().stream()
                    .map(BoardEntrant::name)
                    .filter(earlierIds::contains)
                    .limit(sweep ? 1 : Long.MAX_VALUE)
                    .forEach(id -> entrants.add(Entrant.of(id)));
        }
        if (!entrants.addAll(earlier.stream()
                .filter(before -> entrants.contains(Entrant.of(before.id())))
                .toList())) {
            throw new IllegalArgumentException(jar + " has only " + earlierIds
                    + ", so there is nothing to compare; give today's build of the same strategy with --plugin");
        }
    }

    /** No peer runs on the classic board, and the textbook search always does. */
    private static List<Entrant> classic(List<Entrant> entrants, boolean hasAllBaselines) {
        Set<String> able = ClassicEntrant.all().keySet();
        return (hasAllBaselines
                        ? able.stream().map(Entrant::of)
                        : Stream.concat(entrants.stream(), Stream.of(Entrant.of(ClassicEntrant.TEXTBOOK))))
                .map(entrant -> entrant.on(BoardClass.CLASSIC))
                .filter(entrant -> able.contains(entrant.id()))
                .toList();
    }
}
