package dev.archery.benchmarks.jmh;

import java.util.List;
import org.openjdk.jmh.util.ListStatistics;

/**
 * How many times as fast a build is as an earlier one, with its 99% interval.
 *
 * <p>Each round gives one ratio, from samples that were taken side by side. Rounds are what is independent, since each
 * has JVMs of its own, so the interval is Student's over their logarithms.
 */
public record Change(double ratio, double low, double high) {
    /** Two JVMs that run the same code can differ by this much for their whole lives. */
    private static final double NEGLIGIBLE = 1.05;

    public static Change of(Timing before, Timing after) {
        ListStatistics logs = new ListStatistics();
        for (int round = 0;
                round < Math.min(before.rounds().size(), after.rounds().size());
                round++) {
            List<Double> earlier = before.rounds().get(round);
            List<Double> later = after.rounds().get(round);
            ListStatistics pairs = new ListStatistics();
            for (int sample = 0; sample < Math.min(earlier.size(), later.size()); sample++) {
                pairs.addValue(Math.log(earlier.get(sample) / later.get(sample)));
            }
            logs.addValue(pairs.getPercentile(50));
        }
        double[] interval = logs.getConfidenceIntervalAt(0.99);
        return new Change(Math.exp(logs.getMean()), Math.exp(interval[0]), Math.exp(interval[1]));
    }

    public String verdict() {
        if (low > 1 && ratio > NEGLIGIBLE) {
            return "faster";
        }
        return high < 1 && ratio < 1 / NEGLIGIBLE ? "slower" : "no difference";
    }
}
