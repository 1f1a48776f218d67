package dev.archery.benchmarks.report;

import dev.archery.benchmarks.jmh.Change;
import dev.archery.benchmarks.jmh.Timing;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Lays out the page's charts that are plain bars. Places and widths are percentages. */
final class Bars {
    private static final int MOST_TICKS_A_SIDE = 3;

    private Bars() {}

    /** Puts each ratio and its interval on one log scale, which is wide enough for all of them. */
    static Map<String, Object> ofChanges(List<Measurements.Comparison> pairs) {
        double doublings = pairs.stream()
                .map(Measurements.Comparison::change)
                .flatMapToDouble(change -> DoubleStream.of(change.low(), change.high()))
                .map(ratio -> Math.abs(log2(ratio)))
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
        return Map.of(
                "name",
                pair.after().entrant().name() + " on " + pair.board(),
                "verdict",
                change.verdict(),
                "ratio",
                Figures.times(change.ratio()),
                "at",
                50 + percentForADoubling * log2(change.ratio()),
                "from",
                50 + percentForADoubling * log2(change.low()),
                "width",
                percentForADoubling * log2(change.high() / change.low()));
    }

    private static double log2(double ratio) {
        return Math.log(ratio) / Math.log(2);
    }

    /** Takes the timings of one board, fastest first. Their log scale starts at half of the fastest time. */
    static Map<String, Object> ofTimes(String board, List<Timing> timings) {
        double origin = timings.get(0).nanos() / 2;
        double percentForADoubling = 100 / log2(timings.get(timings.size() - 1).nanos() / origin);
        return Map.of(
                "board",
                board,
                "rows",
                timings.stream()
                        .map(timing -> Map.of(
                                "name", timing.entrant().name(),
                                "time", Figures.typeset(timing.nanos()),
                                "fastest", timing.equals(timings.get(0)),
                                "width",
                                        String.format(
                                                Locale.ROOT,
                                                "%.2f",
                                                percentForADoubling * log2(timing.nanos() / origin))))
                        .toList());
    }
}
