package dev.archery.benchmarks.report;

import dev.archery.benchmarks.jmh.Timing;
import java.math.BigDecimal;
import java.math.MathContext;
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

    static String withError(Timing timing) {
        return time(timing.nanos()) + String.format(Locale.ROOT, " +-%.0f%%", 100 * timing.error() / timing.nanos());
    }

    /** A terminal may lack these signs, and a page does not. */
    static String typeset(String text) {
        return text.replace(" us +-", " µs +-").replace(" +-", " ±");
    }

    static String percent(double share) {
        return new BigDecimal(100 * share, new MathContext(2))
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }

    static String times(double ratio) {
        return Double.isInfinite(ratio) ? "any" : threeDigits(ratio) + "x";
    }

    private static String threeDigits(double number) {
        return String.format(Locale.ROOT, number >= 99.95 ? "%,.0f" : number >= 9.995 ? "%.1f" : "%.2f", number);
    }
}
