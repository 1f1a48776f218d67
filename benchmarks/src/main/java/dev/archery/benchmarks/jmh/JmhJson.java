package dev.archery.benchmarks.jmh;

import dev.archery.benchmarks.entrant.Entrant;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.WorkloadParams;

/** Writes results in JMH's own format, as if each came from one run with several forks. */
public final class JmhJson {
    private JmhJson() {}

    public static void write(Collection<Map<Entrant, RunResult>> boards, Path file) {
        // Viewers need all results to have the same parameters.
        boolean compares = boards.stream().flatMap(row -> row.keySet().stream()).anyMatch(Entrant::isEarlier);
        List<RunResult> all = new ArrayList<>();
        boards.forEach(row -> row.forEach((entrant, run) -> {
            WorkloadParams workload = new WorkloadParams();
            run.getParams()
                    .getParamsKeys()
                    .forEach(key -> workload.put(key, run.getParams().getParam(key), 0));
            if (compares) {
                workload.put("build", entrant.isEarlier() ? "before" : "after", 0);
            }
            all.add(new RunResult(
                    with(run.getParams(), run.getBenchmarkResults().size(), workload), run.getBenchmarkResults()));
        }));
        ResultFormatFactory.getInstance(ResultFormatType.JSON, file.toString()).writeOut(all);
    }

    private static BenchmarkParams with(BenchmarkParams own, int forks, WorkloadParams workload) {
        return new BenchmarkParams(
                own.getBenchmark(),
                own.generatedBenchmark(),
                own.shouldSynchIterations(),
                own.getThreads(),
                own.getThreadGroups(),
                own.getThreadGroupLabels(),
                forks,
                own.getWarmupForks(),
                own.getWarmup(),
                own.getMeasurement(),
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
                own.getTimeout());
    }
}
