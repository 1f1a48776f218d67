package dev.archery.benchmarks.jmh;

import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Says what is being timed, and how long the run has to go. It corrects the plan by how long the steps really take. */
public final class Countdown {
    /** The plan counts for as much as so many milliseconds of experience, so that one odd step does not swing it. */
    private static final long TRUST_IN_THE_PLAN = 10_000;

    private final long plannedMillis;
    private final LongSupplier clockMillis;
    private final Consumer<String> status;
    private final long start;
    private long plannedSoFar;

    public Countdown(long plannedMillis, LongSupplier clockMillis, Consumer<String> status) {
        this.plannedMillis = plannedMillis;
        this.clockMillis = clockMillis;
        this.status = status;
        start = clockMillis.getAsLong();
    }

    public void begin(String step, long millis) {
        double pace =
                (double) (TRUST_IN_THE_PLAN + clockMillis.getAsLong() - start) / (TRUST_IN_THE_PLAN + plannedSoFar);
        long seconds = (long) Math.ceil(pace * (plannedMillis - plannedSoFar) / 1_000);
        status.accept(step + " (about " + (seconds < 100 ? seconds + " s" : (seconds + 30) / 60 + " min") + " to go)");
        plannedSoFar += millis;
    }
}
