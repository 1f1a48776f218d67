package dev.archery.benchmarks.report;

import dev.archery.benchmarks.entrant.BoardCheck;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.jmh.Change;
import dev.archery.benchmarks.jmh.Timing;
import dev.archery.benchmarks.workload.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * All that one run found.
 *
 * @param timings those of the boards that were timed
 * @param isSweep whether only the boards that seemed slower were timed
 */
public record Measurements(List<BoardCheck> checks, Map<Board, Map<Entrant, Timing>> timings, boolean isSweep) {
    record Comparison(Board board, Entrant entrant, Timing before, Timing after) {
        Change change() {
            return Change.of(before, after);
        }
    }

    static String machine() {
        return "Java " + Runtime.version() + " on " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + ", " + Runtime.getRuntime().availableProcessors() + " cores";
    }

    public List<String> faults() {
        return checks.stream().flatMap(check -> check.faults().stream()).toList();
    }

    /** Says how many boards were checked in which way. */
    String coverage() {
        Function<BoardCheck.Level, Long> count =
                level -> checks.stream().filter(check -> check.level() == level).count();
        List<String> unchecked = checks.stream()
                .filter(check -> check.level() == BoardCheck.Level.NOT_CHECKED)
                .map(check -> check.board().name())
                .toList();
        return "Boards confirmed by a second algorithm: " + count.apply(BoardCheck.Level.AGREED) + ". Checked in part: "
                + count.apply(BoardCheck.Level.IN_PART) + ". Not checked: "
                + (unchecked.isEmpty() ? "none" : String.join(", ", unchecked)) + ".";
    }

    List<Comparison> comparisons() {
        List<Comparison> pairs = new ArrayList<>();
        timings.forEach((board, row) -> row.forEach((entrant, before) -> {
            Timing after = row.get(Entrant.of(entrant.id()));
            if (entrant.isEarlier() && after != null) {
                pairs.add(new Comparison(board, Entrant.of(entrant.id()), before, after));
            }
        }));
        return pairs;
    }
}
