package dev.archery.benchmarks;

import dev.archery.benchmarks.entrant.BoardEntrant;
import dev.archery.benchmarks.entrant.ClassicEntrant;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.jmh.Stopwatch;
import dev.archery.benchmarks.workload.Board;
import dev.archery.benchmarks.workload.Boards;
import dev.archery.benchmarks.workload.PisingerFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What one run of {@code archery bench} is to time.
 *
 * @param classic who runs on the classic board, which may be nobody
 * @param entrants who runs on the big boards
 * @param isSweep whether it is a short run that only looks for boards that got slower
 */
record SuitePlan(
        List<Entrant> classic,
        List<Entrant> entrants,
        List<Board> boards,
        Duration limit,
        Stopwatch stopwatch,
        boolean isSweep) {
    private static final int SEEDS_OF_A_SWEEP = 2;
    private static final String CLASSIC = "classic";

    static SuitePlan of(Map<String, List<String>> arguments) throws IOException, InterruptedException {
        Function<String, List<String>> given = key -> arguments.getOrDefault(key, List.of());
        boolean quick = given.apply("quick").contains("true");
        boolean sweep = given.apply("sweep").contains("true");
        List<String> names = given.apply("board");
        Set<Board> boards = new LinkedHashSet<>(names.isEmpty() ? Boards.usual(quick) : List.of());
        names.stream().filter(name -> !name.equals(CLASSIC)).forEach(name -> boards.addAll(Boards.named(name)));
        given.apply("data").forEach(folder -> boards.addAll(PisingerFile.readAll(Path.of(folder))));

        List<Entrant> entrants = new ArrayList<>();
        given.apply("strategy").stream().distinct().forEach(id -> entrants.add(Entrant.of(BoardEntrant.named(id))));
        boolean compares = !given.apply("against").isEmpty();
        if (compares) {
            addPairs(
                    entrants,
                    Path.of(given.apply("against").get(0)),
                    Path.of(given.apply("benchmarks").get(0)),
                    sweep);
        }
        boolean all = entrants.isEmpty();
        if (all) {
            BoardEntrant.all().forEach(solver -> entrants.add(Entrant.of(solver)));
        }
        List<Entrant> classic = names.isEmpty() || names.contains(CLASSIC) ? classic(entrants, all) : List.of();
        Duration limit = Duration.ofSeconds(quick || sweep ? 1 : 2);
        if (sweep) {
            List<Board> fewerSeeds = boards.stream()
                    .map(board -> board.limitedTo(SEEDS_OF_A_SWEEP))
                    .toList();
            return new SuitePlan(classic, entrants, fewerSeeds, limit, new Stopwatch(1, 3, 20, 150), true);
        }
        // An interval needs several rounds. A full run has so many boards that each can have only a few samples.
        Stopwatch stopwatch = new Stopwatch(
                compares ? 6 : 2, compares || !names.isEmpty() ? 7 : 3, 60, Stopwatch.FULL_WARM_UP_MILLIS);
        return new SuitePlan(classic, entrants, List.copyOf(boards), limit, stopwatch, false);
    }

    /**
     * Adds the earlier build of each chosen strategy. If none is chosen, all that the earlier jar has are, or for a
     * sweep only the first of them, which in an {@code archery.jar} is {@code auto}.
     */
    private static void addPairs(List<Entrant> entrants, Path jar, Path benchmarks, boolean sweep)
            throws IOException, InterruptedException {
        List<Entrant> earlier = Entrant.earlier(jar, benchmarks);
        if (entrants.isEmpty()) {
            BoardEntrant.all().stream()
                    .filter(solver ->
                            earlier.stream().anyMatch(before -> before.id().equals(solver.name())))
                    .limit(sweep ? 1 : Long.MAX_VALUE)
                    .forEach(solver -> entrants.add(Entrant.of(solver)));
        }
        List<String> ids = entrants.stream().map(Entrant::id).toList();
        if (!entrants.addAll(
                earlier.stream().filter(before -> ids.contains(before.id())).toList())) {
            throw new IllegalArgumentException(
                    jar + " has only " + earlier.stream().map(Entrant::id).toList()
                            + ", so there is nothing to compare; give today's build of the same strategy with --plugin");
        }
    }

    /** On the classic board, {@code Archery.solution} stands for {@code auto}, and there is always a baseline. */
    private static List<Entrant> classic(List<Entrant> entrants, boolean all) {
        Set<String> able = ClassicEntrant.all().keySet();
        if (all) {
            return able.stream().map(id -> Entrant.of(id, false)).toList();
        }
        return Stream.concat(entrants.stream(), Stream.of(Entrant.of(ClassicEntrant.TEXTBOOK, false)))
                .map(entrant -> entrant.id().equals(BoardEntrant.AUTO)
                        ? new Entrant(ClassicEntrant.SOLUTION, entrant.classPath(), false, entrant.isEarlier())
                        : entrant)
                .filter(entrant -> able.contains(entrant.id()))
                .toList();
    }
}
