package dev.archery.benchmarks.report;

import dev.archery.benchmarks.jmh.Timing;
import java.util.Locale;

/** Writes times and ratios with three digits. */
final class Figures {
    private Figures() {}

    static String time(double nanos) {
        String[] units = {"ns", "us", "ms", "s"};
        int unit = 0;
        for (; nanos >= 999.5 && unit < units.length - 1; unit++) {
            nanos /= 1000;
        }
        return threeDigits(nanos) + " " + units[unit];
    }

    /** A terminal may lack the micro sign, and a page does not. */
    static String typeset(double nanos) {
        return time(nanos).replace("us", "µs");
    }

    /** The spread is that of the sample farthest from the median. */
    static String withSpread(Timing timing) {
        double spread = Math.max(timing.high() - timing.nanos(), timing.nanos() - timing.low()) / timing.nanos();
        return time(timing.nanos())
                + String.format(Locale.ROOT, " ~%.0f%%", 100 * spread)
                + (timing.isSteady() ? "" : "?");
    }

    static String times(double ratio) {
        return threeDigits(ratio) + "x";
    }

    private static String threeDigits(double number) {
        return String.format(Locale.ROOT, number >= 99.95 ? "%,.0f" : number >= 9.995 ? "%.1f" : "%.2f", number);
    }
}
