package dev.archery.benchmarks.report;

import dev.archery.benchmarks.entrant.CrossCheck;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.jmh.Change;
import dev.archery.benchmarks.jmh.Timing;
import dev.archery.benchmarks.workload.Board;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;

/**
 * All that one run found. Timings are fastest first.
 *
 * @param entrants those that were to be timed on the big boards
 * @param isSweep whether the run was too short for intervals, and is to list the boards that got worse instead
 */
public record Measurements(
        List<String> disagreements,
        CrossCheck check,
        List<Entrant> entrants,
        List<Timing> classic,
        Map<Board, List<Timing>> boards,
        boolean isSweep) {
    record Comparison(String board, Timing before, Timing after) {
        Change change() {
            return Change.of(before, after);
        }
    }

    static String machine() {
        return "Java " + Runtime.version() + " on " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + ", " + Runtime.getRuntime().availableProcessors() + " cores";
    }

    /** A line needs two sizes. The page shows the other boards as bars. */
    boolean hasSeveralSizesOf(String family) {
        return boards.keySet().stream()
                        .filter(board -> board.family().equals(family))
                        .mapToInt(Board::rings)
                        .distinct()
                        .count()
                > 1;
    }

    List<Comparison> comparisons() {
        List<Comparison> pairs = new ArrayList<>();
        compare("classic", classic, pairs);
        boards.forEach((board, timings) -> compare(board.name(), timings, pairs));
        return pairs;
    }

    private static void compare(String board, List<Timing> timings, List<Comparison> pairs) {
        for (Timing after : timings) {
            for (Timing before : timings) {
                if (before.entrant().isEarlier()
                        && after.entrant().name().equals(before.entrant().id())) {
                    pairs.add(new Comparison(board, before, after));
                }
            }
        }
    }

    public void writeInJmhsFormat(Path file) {
        boolean compares = entrants.stream().anyMatch(Entrant::isEarlier);
        ResultFormatFactory.getInstance(ResultFormatType.JSON, file.toString())
                .writeOut(
                        Stream.concat(classic.stream(), boards.values().stream().flatMap(List::stream))
                                .map(timing -> timing.merged(compares))
                                .toList());
    }
}
