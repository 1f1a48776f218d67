package dev.archery.benchmarks;

import java.util.Locale;

/**
 * One entrant's time for a call, in nanoseconds.
 *
 * @param low the lower end of the spread: of the 99.9% interval on the classic board, and of the seeds on a big one
 * @param bytes what a call allocates, or NaN where that was not measured
 */
record Timing(String name, double nanos, double low, double high, double bytes) {
    static String format(double nanos) {
        String[] units = {"ns", "us", "ms", "s"};
        int unit = 0;
        for (; nanos >= 999.5 && unit < units.length - 1; unit++) {
            nanos /= 1000;
        }
        return threeDigits(nanos) + " " + units[unit];
    }

    static String times(double ratio) {
        return threeDigits(ratio) + "x";
    }

    private static String threeDigits(double number) {
        return String.format(Locale.ROOT, number >= 99.95 ? "%,.0f" : number >= 9.995 ? "%.1f" : "%.2f", number);
    }
}
