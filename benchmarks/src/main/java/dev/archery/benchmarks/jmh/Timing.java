package dev.archery.benchmarks.jmh;

import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/**
 * One entrant's time for a call, in nanoseconds, as JMH gives it.
 *
 * @param error half the width of its 99.9% confidence interval
 * @param bytes what a call allocates, or NaN where that was not measured
 */
public record Timing(double nanos, double error, double bytes) {
    private static final double WIDEST = 0.25;

    public static Timing of(RunResult run) {
        Result<?> allocation = run.getSecondaryResults().get("gc.alloc.rate.norm");
        return new Timing(
                run.getPrimaryResult().getScore(),
                run.getPrimaryResult().getScoreError(),
                allocation == null ? Double.NaN : allocation.getScore());
    }

    public boolean isInconclusive() {
        return error > WIDEST * nanos;
    }
}
