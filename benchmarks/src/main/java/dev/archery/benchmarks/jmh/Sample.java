package dev.archery.benchmarks.jmh;

import java.io.Serializable;
import org.openjdk.jmh.results.RunResult;

/**
 * What one {@link Task} measured.
 *
 * @param compilingMillis how long the JIT compiler worked meanwhile
 */
record Sample(RunResult result, long compilingMillis, long millis) implements Serializable {
    /** On a big board each iteration is one seed, so the figure is their geometric mean. */
    double nanos() {
        return Math.exp(result.getAggregatedResult().getIterationResults().stream()
                .mapToDouble(iteration -> Math.log(iteration.getPrimaryResult().getScore()))
                .average()
                .orElseThrow());
    }
}
