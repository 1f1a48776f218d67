package dev.archery.benchmarks.jmh;

import dev.archery.benchmarks.entrant.Entrant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.util.ListStatistics;

/**
 * One entrant's time for a call, in nanoseconds.
 *
 * @param rounds the time of each sample, round by round
 * @param bytes what a call allocates, or NaN where that was not measured
 * @param raw JMH's own results
 */
public record Timing(Entrant entrant, List<List<Double>> rounds, double bytes, List<RunResult> raw) {
    /** Samples that differ by more than this factor make a figure unsteady. */
    private static final double STEADY = 1.25;

    static Timing of(Entrant entrant, List<List<Sample>> rounds) {
        List<RunResult> raw =
                rounds.stream().flatMap(List::stream).map(Sample::result).toList();
        double bytes = raw.stream()
                .flatMap(run -> Stream.ofNullable(run.getSecondaryResults().get("gc.alloc.rate.norm")))
                .mapToDouble(allocation -> allocation.getScore())
                .min()
                .orElse(Double.NaN);
        return new Timing(
                entrant,
                rounds.stream()
                        .map(round -> round.stream().map(Sample::nanos).toList())
                        .toList(),
                bytes,
                raw);
    }

    private ListStatistics samples() {
        return new ListStatistics(rounds.stream()
                .flatMap(List::stream)
                .mapToDouble(nanos -> nanos)
                .toArray());
    }

    /** Returns the median sample. */
    public double nanos() {
        return samples().getPercentile(50);
    }

    public double low() {
        return samples().getMin();
    }

    public double high() {
        return samples().getMax();
    }

    public boolean isSteady() {
        return high() <= STEADY * low();
    }

    /**
     * Returns one JMH result, in which each round is a fork.
     *
     * @param namesBuild whether to add the parameter {@code build}; viewers need all results to have the same ones
     */
    public RunResult merged(boolean namesBuild) {
        BenchmarkParams own = raw.get(0).getParams();
        WorkloadParams workload = new WorkloadParams();
        own.getParamsKeys().forEach(key -> workload.put(key, own.getParam(key), 0));
        if (namesBuild) {
            workload.put("build", entrant.isEarlier() ? "before" : "after", 0);
        }
        List<BenchmarkResult> forks = new ArrayList<>();
        Iterator<RunResult> samples = raw.iterator();
        for (List<Double> round : rounds) {
            List<IterationResult> iterations = new ArrayList<>();
            round.forEach(unused ->
                    iterations.addAll(samples.next().getAggregatedResult().getIterationResults()));
            forks.add(new BenchmarkResult(own, iterations));
        }
        IterationParams one = own.getMeasurement();
        int iterations = forks.stream()
                .mapToInt(fork -> fork.getIterationResults().size())
                .max()
                .orElseThrow();
        return new RunResult(
                new BenchmarkParams(
                        own.getBenchmark(),
                        own.generatedBenchmark(),
                        own.shouldSynchIterations(),
                        own.getThreads(),
                        own.getThreadGroups(),
                        own.getThreadGroupLabels(),
                        forks.size(),
                        own.getWarmupForks(),
                        own.getWarmup(),
                        new IterationParams(one.getType(), iterations, one.getTime(), one.getBatchSize()),
                        own.getMode(),
                        workload,
                        own.getTimeUnit(),
                        own.getOpsPerInvocation(),
                        own.getJvm(),
                        own.getJvmArgs(),
                        own.getJdkVersion(),
                        own.getVmName(),
                        own.getVmVersion(),
                        own.getJmhVersion(),
                        own.getTimeout()),
                forks);
    }
}
