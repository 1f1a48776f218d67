package dev.archery.benchmarks.report;

import dev.archery.benchmarks.jmh.Change;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Lays out the page's chart of changes. Places and widths are percentages. */
final class Bars {
    private static final int MOST_TICKS_A_SIDE = 3;

    private Bars() {}

    /** Puts each ratio and its interval on one log scale, which is wide enough for all the ratios. */
    static Map<String, Object> ofChanges(List<Measurements.Comparison> pairs) {
        double doublings = pairs.stream()
                .map(Measurements.Comparison::change)
                .mapToDouble(change -> Math.abs(log2(change.ratio())) + 0.5)
                .reduce(1, Math::max);
        int step = (int) Math.ceil(doublings / MOST_TICKS_A_SIDE);
        int ticks = (int) Math.ceil(doublings / step);
        double percentForADoubling = 50.0 / (ticks * step);
        return Map.of(
                "ticks",
                IntStream.rangeClosed(-ticks, ticks)
                        .mapToObj(tick -> Map.of("place", 50 + 50.0 * tick / ticks, "label", label(tick * step)))
                        .toList(),
                "rows",
                pairs.stream().map(pair -> interval(pair, percentForADoubling)).toList());
    }

    private static String label(int doublings) {
        return String.format(Locale.ROOT, doublings < 0 ? "1/%,.0f" : "%,.0fx", Math.pow(2, Math.abs(doublings)));
    }

    private static Map<String, Object> interval(Measurements.Comparison pair, double percentForADoubling) {
        Change change = pair.change();
        double from = Math.max(0, 50 + percentForADoubling * log2(change.low()));
        double to = Math.min(100, 50 + percentForADoubling * log2(change.high()));
        return Map.of(
                "name",
                pair.name(),
                "verdict",
                pair.verdict(),
                "ratio",
                Figures.times(change.ratio()),
                "at",
                50 + percentForADoubling * log2(change.ratio()),
                "from",
                from,
                "width",
                to - from);
    }

    private static double log2(double ratio) {
        return Math.log(ratio) / Math.log(2);
    }
}
