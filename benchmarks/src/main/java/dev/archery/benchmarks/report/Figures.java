package dev.archery.benchmarks.report;

import dev.archery.benchmarks.jmh.Timing;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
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

    /** Unsolved boards count at the time limit, so a time with any is marked as a lower bound. */
    static String typical(Timing timing) {
        return timing.solved() == 0
                ? "-"
                : (timing.solved() < timing.tried() ? ">" : "")
                        + time(timing.typical())
                        + String.format(Locale.ROOT, " +-%.0f%%", 100 * timing.error());
    }

    /** A terminal may lack these signs, and a page does not. */
    static String typeset(String text) {
        return text.replaceAll("(?<=\\d) us\\b", " µs").replace(" +-", " ±");
    }

    static String percent(double share) {
        return twoDigits(100 * share) + "%";
    }

    private static String twoDigits(double number) {
        return new BigDecimal(number, new MathContext(2)).stripTrailingZeros().toPlainString();
    }

    /** Rounds down, so that only all is 100%. */
    static String share(double share) {
        return BigDecimal.valueOf(100 * share)
                        .setScale(9, RoundingMode.HALF_UP)
                        .setScale(1, RoundingMode.DOWN)
                        .stripTrailingZeros()
                        .toPlainString()
                + "%";
    }

    static String times(double ratio) {
        return (ratio < 0.1 ? twoDigits(ratio) : threeDigits(ratio)) + "x";
    }

    private static String threeDigits(double number) {
        return String.format(Locale.ROOT, number >= 99.95 ? "%,.0f" : number >= 9.995 ? "%.1f" : "%.2f", number);
    }
}
