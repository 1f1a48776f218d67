package dev.archery.benchmarks.report;

import dev.archery.benchmarks.entrant.BoardCheck;
import dev.archery.benchmarks.entrant.BoardCheck.Level;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.jmh.Change;
import dev.archery.benchmarks.jmh.Timing;
import dev.archery.benchmarks.workload.Board;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * All that one run found.
 *
 * @param timings those of the boards that were timed
 * @param failures what went wrong in JMH's forks
 * @param isSweep whether only the boards that seemed slower were timed
 */
public record Measurements(
        List<BoardCheck> checks, Map<Board, Map<Entrant, Timing>> timings, List<String> failures, boolean isSweep) {
    record Comparison(Board board, Entrant entrant, Timing before, Timing after) {
        Change change() {
            return Change.of(before, after);
        }
    }

    static String machine() {
        List<String> options = ManagementFactory.getRuntimeMXBean().getInputArguments();
        return "Java " + Runtime.version() + " on " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + ", " + Runtime.getRuntime().availableProcessors() + " cores"
                + (options.isEmpty() ? "" : ", with " + String.join(" ", options));
    }

    public List<String> faults() {
        return checks.stream().flatMap(check -> check.faults().stream()).toList();
    }

    /** Says how many boards were checked in which way. */
    String coverage() {
        List<String> unchecked = names(Level.NOT_CHECKED);
        return "Boards agreed or measured against a proof: "
                + names(Level.AGREED).size() + ". Checked in part: "
                + names(Level.IN_PART).size() + ". Not checked: "
                + (unchecked.isEmpty() ? "none" : String.join(", ", unchecked)) + ".";
    }

    private List<String> names(Level level) {
        return checks.stream()
                .filter(check -> check.level() == level)
                .map(check -> check.board().name())
                .toList();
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
