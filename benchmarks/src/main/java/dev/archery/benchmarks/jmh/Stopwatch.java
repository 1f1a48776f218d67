package dev.archery.benchmarks.jmh;

import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.workload.Board;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Has JMH time the entrants, one fork at a time. Left to itself it would run all forks of one before the next, and a
 * machine that changes its pace meanwhile would make one of two equal entrants the faster. So here they take turns.
 */
public final class Stopwatch {
    private static final double SECONDS_FOR_A_FORK = 3.3;

    private final int forks;
    private final Consumer<String> status;
    private final Consumer<String> onFailure;

    /** Each entrant gets so many forks on each board. */
    public Stopwatch(int forks, Consumer<String> status, Consumer<String> onFailure) {
        this.onFailure = onFailure;
        this.forks = forks;
        this.status = status;
    }

    /** An entrant is missing from the results of a board if one of its forks failed. */
    public Map<Board, Map<Entrant, RunResult>> time(Map<Board, List<Entrant>> fields) {
        Map<Board, Map<Entrant, RunResult>> results = new LinkedHashMap<>();
        int left = forks * fields.values().stream().mapToInt(List::size).sum();
        for (Map.Entry<Board, List<Entrant>> field : fields.entrySet()) {
            Board board = field.getKey();
            List<Entrant> order = new ArrayList<>(field.getValue());
            Map<Entrant, List<BenchmarkResult>> done = new LinkedHashMap<>();
            for (int round = 1; round <= forks && !order.isEmpty(); round++) {
                long seconds = Math.round(left * SECONDS_FOR_A_FORK);
                status.accept("Timing " + board.name() + ", round " + round + " of " + forks + " (about "
                        + (seconds < 100 ? seconds + " s" : (seconds + 30) / 60 + " min") + " to go)");
                order.forEach(entrant -> done.computeIfAbsent(entrant, unused -> new ArrayList<>())
                        .addAll(fork(entrant, board)));
                Collections.reverse(order);
                left -= order.size();
            }
            Map<Entrant, RunResult> row = results.computeIfAbsent(board, unused -> new LinkedHashMap<>());
            done.values().removeIf(own -> own.size() < forks);
            done.forEach(
                    (entrant, own) -> row.put(entrant, new RunResult(own.get(0).getParams(), own)));
        }
        return results;
    }

    private Collection<BenchmarkResult> fork(Entrant entrant, Board board) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .forks(1)
                .timeout(TimeValue.minutes(1))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        if (board.isClassic()) {
            options.include(ClassicBenchmark.class.getName())
                    .param("entrant", entrant.id())
                    .addProfiler(GCProfiler.class);
        } else {
            options.include(BoardBenchmark.class.getName())
                    .param("solver", entrant.id())
                    .param("board", board.spec());
        }
        // JMH takes a fork's class path from this property, and has no option for it.
        String own = System.setProperty("java.class.path", entrant.classPath());
        try {
            return new Runner(options.build()).runSingle().getBenchmarkResults();
        } catch (RunnerException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            onFailure.accept(board.name() + ": " + entrant.name() + " failed while it was timed: "
                    + Stream.of(cause.getSuppressed()).findFirst().orElse(cause));
            return List.of();
        } finally {
            System.setProperty("java.class.path", own);
        }
    }
}
