package dev.archery.benchmarks;

import dev.archery.benchmarks.entrant.BoardCheck;
import dev.archery.benchmarks.entrant.BoardEntrant;
import dev.archery.benchmarks.entrant.ClassicEntrant;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.entrant.Finding;
import dev.archery.benchmarks.workload.Board;
import dev.archery.benchmarks.workload.Boards;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What one run of {@code archery bench} is to time.
 *
 * @param fields who runs on each board
 * @param limit the time for one call
 * @param forks how many JVMs each entrant gets on each board
 * @param isSweep whether it only looks for boards that got slower
 */
record SuitePlan(Map<Board, List<Entrant>> fields, Duration limit, int forks, boolean isSweep) {
    /** In a sweep, a board is timed if its fastest call in the cross-check took this many times as long as before. */
    private static final double SUSPECT = 1.4;

    static SuitePlan of(Map<String, List<String>> arguments) throws IOException, InterruptedException {
        Function<String, List<String>> given = key -> arguments.getOrDefault(key, List.of());
        boolean quick = given.apply("quick").contains("true");
        boolean sweep = given.apply("sweep").contains("true");
        List<String> names = given.apply("board");
        Set<Board> boards = new LinkedHashSet<>(
                !names.isEmpty() ? List.of() : quick ? Boards.quick() : sweep ? Boards.sweep() : Boards.usual());
        names.forEach(name -> boards.addAll(Boards.named(name)));
        given.apply("data").forEach(folder -> boards.addAll(Boards.named("file:" + folder)));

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
        Map<Board, List<Entrant>> fields = new LinkedHashMap<>();
        boards.forEach(board -> fields.put(board, board.isClassic() ? classic(entrants, hasAllBaselines) : entrants));
        Duration limit = given.apply("limit").stream()
                .map(Duration::parse)
                .findAny()
                .orElse(Duration.ofSeconds(quick || sweep ? 1 : 2));
        return new SuitePlan(fields, limit, (quick ? 2 : 3) + (compares && !sweep ? 2 : 0), sweep);
    }

    /** Returns who is to be timed on each board, once it is known who finishes. */
    Map<Board, List<Entrant>> toTime(List<BoardCheck> checks) {
        Map<Board, List<Entrant>> finishers = new LinkedHashMap<>();
        checks.stream()
                .filter(check -> !isSweep || check.board().isClassic() || seemsSlower(check.entrants()))
                .forEach(check -> finishers.put(check.board(), check.finishers()));
        return finishers;
    }

    private static boolean seemsSlower(Map<Entrant, Finding> findings) {
        return findings.entrySet().stream().anyMatch(before -> {
            Finding after = findings.get(Entrant.of(before.getKey().id()));
            return before.getValue().isFinished()
                    && after != null
                    && after.nanos() > SUSPECT * before.getValue().nanos();
        });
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
                .map(entrant -> entrant.on(Board.CLASSIC))
                .filter(entrant -> able.contains(entrant.id()))
                .toList();
    }
}
