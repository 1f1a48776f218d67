package dev.archery.benchmarks.jmh;

/** How many times as fast one time is as another, and the least and the most that their intervals allow. */
public record Change(double ratio, double low, double high) {
    /** Two JVMs that run the same code can differ by this much for their whole lives, which a few forks may not show. */
    private static final double NEGLIGIBLE = 1.1;

    /** "No difference" says that none larger than this can hide in the intervals. */
    private static final double RULED_OUT = 1.3;

    public static Change of(Timing before, Timing after) {
        return new Change(
                before.nanos() / after.nanos(),
                Math.max(0, before.nanos() - before.error()) / (after.nanos() + after.error()),
                (before.nanos() + before.error()) / Math.max(0, after.nanos() - after.error()));
    }

    public boolean isSlower() {
        return high < 1 && ratio < 1 / NEGLIGIBLE;
    }

    public String verdict() {
        if (isSlower() || (low > 1 && ratio > NEGLIGIBLE)) {
            return isSlower() ? "slower" : "faster";
        }
        return Math.max(ratio, 1 / ratio) <= NEGLIGIBLE && Math.max(high, 1 / low) <= RULED_OUT
                ? "no difference"
                : "inconclusive";
    }
}
