package dev.archery.benchmarks.jmh;

import org.apache.commons.math3.distribution.TDistribution;
import org.openjdk.jmh.util.Statistics;

/** How many times as fast one entrant is as another on the boards that both tried, with a confidence interval. */
public record Change(double ratio, double low, double high) {
    /** The confidence level of the interval. */
    public static final double LEVEL = 0.99;

    /** Two JVMs that run the same code can differ by this much for their whole lives, which a few forks may not show. */
    private static final double NEGLIGIBLE = 1.1;

    /** "No difference" says that none larger than this can hide in the interval. */
    private static final double RULED_OUT = 1.3;

    /** Welch's interval for the difference between the logarithms of the forks' times. */
    public static Change of(Timing before, Timing after) {
        int boards = Math.min(before.tried(), after.tried());
        Statistics a = before.logsOfForks(boards);
        Statistics b = after.logsOfForks(boards);
        double varianceA = a.getVariance() / a.getN();
        double varianceB = b.getVariance() / b.getN();
        double variance = varianceA + varianceB;
        double freedom =
                variance * variance / (varianceA * varianceA / (a.getN() - 1) + varianceB * varianceB / (b.getN() - 1));
        double spread = variance == 0
                ? 1
                : Math.exp(Math.sqrt(variance)
                        * new TDistribution(null, freedom).inverseCumulativeProbability((1 + LEVEL) / 2));
        double ratio = Math.exp(a.getMean() - b.getMean());
        return new Change(ratio, ratio / spread, ratio * spread);
    }

    public boolean isSlower() {
        return high < 1 && ratio < 1 / NEGLIGIBLE;
    }

    public boolean isNoDifference() {
        return Math.max(ratio, 1 / ratio) <= NEGLIGIBLE && Math.max(high, 1 / low) <= RULED_OUT;
    }

    public String verdict() {
        if (isSlower() || (low > 1 && ratio > NEGLIGIBLE)) {
            return isSlower() ? "slower" : "faster";
        }
        return isNoDifference() ? "no difference" : "inconclusive";
    }
}
