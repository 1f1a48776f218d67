package dev.archery.benchmarks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Has JMH time the entrants, and returns them fastest first. One whose fork dies is missing from the list. */
record Stopwatch(boolean quick) {
    List<Timing> classic(Collection<String> entrants) throws RunnerException {
        ChainedOptionsBuilder options = options(ClassicBenchmark.class)
                .param("entrant", entrants.toArray(String[]::new))
                .addProfiler(GCProfiler.class);
        if (quick) {
            options.forks(1).warmupTime(TimeValue.milliseconds(300)).measurementTime(TimeValue.milliseconds(250));
        }
        List<Timing> timings = new ArrayList<>();
        for (RunResult run : new Runner(options.build()).run()) {
            Result<?> time = run.getPrimaryResult();
            Result<?> allocation = run.getSecondaryResults().get("gc.alloc.rate.norm");
            timings.add(new Timing(
                    run.getParams().getParam("entrant"),
                    time.getScore(),
                    time.getScore() - time.getScoreError(),
                    time.getScore() + time.getScoreError(),
                    allocation == null ? Double.NaN : allocation.getScore()));
        }
        return ranked(timings);
    }

    /** Each iteration is one seed, so the figure is their geometric mean. */
    List<Timing> board(Board board, List<String> solvers) throws RunnerException {
        if (solvers.isEmpty()) {
            return List.of();
        }
        ChainedOptionsBuilder options = options(BoardBenchmark.class)
                .param("board", board.spec())
                .param("solver", solvers.toArray(String[]::new));
        if (quick) {
            options.warmupTime(TimeValue.milliseconds(60)).measurementTime(TimeValue.milliseconds(40));
        }
        List<Timing> timings = new ArrayList<>();
        for (RunResult run : new Runner(options.build()).run()) {
            DoubleSummaryStatistics logs = run.getAggregatedResult().getIterationResults().stream()
                    .mapToDouble(
                            iteration -> Math.log(iteration.getPrimaryResult().getScore()))
                    .summaryStatistics();
            timings.add(new Timing(
                    run.getParams().getParam("solver"),
                    Math.exp(logs.getAverage()),
                    Math.exp(logs.getMin()),
                    Math.exp(logs.getMax()),
                    Double.NaN));
        }
        return ranked(timings);
    }

    private static ChainedOptionsBuilder options(Class<?> benchmark) {
        return new OptionsBuilder().include(benchmark.getName()).verbosity(VerboseMode.SILENT);
    }

    private static List<Timing> ranked(List<Timing> timings) {
        return timings.stream()
                .sorted(Comparator.comparingDouble(Timing::nanos))
                .toList();
    }
}
