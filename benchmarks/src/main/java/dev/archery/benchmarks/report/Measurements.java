package dev.archery.benchmarks.report;

import dev.archery.benchmarks.entrant.ClassCheck;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.jmh.Change;
import dev.archery.benchmarks.jmh.Timing;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * All that one run found.
 *
 * @param results those of the classes that were timed
 * @param failures what went wrong in JMH's forks
 * @param isSweep whether only the classes that seemed slower were timed
 */
public record Measurements(List<ClassCheck> checks, List<ClassResult> results, List<String> failures, boolean isSweep) {
    /** Two timings on one class, such as those of an earlier build and today's. */
    record Comparison(String name, Timing before, Timing after) {
        Change change() {
            return Change.of(before, after);
        }

        /** An entrant that lost a board is not simply faster, whatever it gained on the others. */
        String verdict() {
            long lost = IntStream.range(0, after.tried())
                    .filter(board -> before.isSolved(board) && !after.isSolved(board))
                    .count();
            return lost == 0 ? change().verdict() : lost + " more unsolved";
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

    String coverage() {
        return ClassCheck.countByLevel(results.stream()
                .flatMap(result -> result.check().boards().stream())
                .toList());
    }

    List<Comparison> comparisons() {
        List<Comparison> pairs = new ArrayList<>();
        results.forEach(result -> result.timings().forEach((entrant, before) -> {
            Timing after = result.timings().get(Entrant.of(entrant.id()));
            if (entrant.isEarlier() && after != null && before.solved() + after.solved() > 0) {
                pairs.add(new Comparison(
                        entrant.id() + " on " + result.boardClass().name(), before, after));
            }
        }));
        return pairs;
    }
}
