package dev.archery.benchmarks.report;

import dev.archery.benchmarks.entrant.BoardCheck;
import dev.archery.benchmarks.entrant.BoardEntrant;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.entrant.Finding;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler.TextAlignment;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Draws the performance profile, each family's times against its sizes, and the gaps that closed slowly. */
final class Charts {
    /** Okabe and Ito's palette, which people who are colour-blind can tell apart. */
    private static final int[] COLOURS = {
        0x000000, 0xE69F00, 0x009E73, 0x56B4E9, 0xCC79A7, 0xD55E00, 0x0072B2, 0x999999,
    };

    /** The cross-check's JVM is not warmed up, so what a search does before this says little. */
    private static final long WARM_NANOS = 100_000_000;

    private static final int POINTS_OF_A_PROFILE = 120;

    private final List<ClassResult> classes;
    private final List<Entrant> entrants;

    Charts(Measurements run) {
        classes = run.results().stream()
                .filter(result -> !result.boardClass().isClassic())
                .toList();
        entrants = classes.stream()
                .flatMap(result -> result.check().entrants().stream())
                .distinct()
                .toList();
    }

    /** After Dolan and Moré, "Benchmarking optimization software with performance profiles" (2002). */
    Optional<XYChart> profile(Standings standings) {
        List<Entrant> exact = entrants.stream().filter(standings::isExact).toList();
        if (exact.size() < 2) {
            return Optional.empty();
        }
        XYChart chart = chart(
                "Performance profile",
                "time allowed, as a multiple of the fastest on each board",
                "% of boards solved");
        double decades = Math.floor(Math.log10(standings.widestFactor())) + 1;
        double[] factors = IntStream.rangeClosed(0, POINTS_OF_A_PROFILE)
                .mapToDouble(point -> Math.pow(10, decades * point / POINTS_OF_A_PROFILE))
                .toArray();
        chart.getStyler().setXAxisLogarithmic(true).setYAxisMin(0.0).setYAxisMax(100.0);
        for (Entrant entrant : exact) {
            double[] percents = Arrays.stream(factors)
                    .map(standings.profile(entrant).andThen(share -> 100 * share))
                    .toArray();
            addLine(chart, entrant, factors, percents).setMarker(SeriesMarkers.NONE);
        }
        return Optional.of(chart);
    }

    List<XYChart> details() {
        Stream<XYChart> families = classes.stream()
                .collect(Collectors.groupingBy(
                        result -> result.boardClass().family(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(sizes -> sizes.size() > 1)
                .map(this::family);
        Stream<XYChart> gaps = classes.stream()
                .flatMap(result -> result.check().boards().stream()
                        .filter(Charts::closedSlowly)
                        .limit(1))
                .map(this::gaps);
        return Stream.concat(families, gaps)
                .filter(chart -> !chart.getSeriesMap().isEmpty())
                .toList();
    }

    private static boolean closedSlowly(BoardCheck board) {
        return board.entrants().values().stream()
                .anyMatch(finding -> finding.status() != Finding.Status.PROVED && improvedVisibly(finding.trace()));
    }

    /** Asks for a tenth of all improvement once the JVM is warm. The last point is the result, which may be a fallback. */
    private static boolean improvedVisibly(List<Finding.Point> trace) {
        long whileWarm = IntStream.range(1, trace.size() - 1)
                .filter(point -> trace.get(point).nanos() >= WARM_NANOS)
                .mapToLong(point ->
                        trace.get(point).profit() - trace.get(point - 1).profit())
                .sum();
        return whileWarm > 0
                && whileWarm
                        >= (trace.get(trace.size() - 1).profit() - trace.get(0).profit()) / 10;
    }

    /** Both scales are linear, so that a gap of 0 has its place and the cold start takes up little room. */
    private XYChart gaps(BoardCheck board) {
        XYChart chart = chart(
                "Gap over time on " + board.board().name(),
                "milliseconds of one search in the cross-check",
                "% short of the " + (board.hasTheOptimum() ? "optimum" : "bound"));
        chart.getStyler()
                .setYAxisDecimalPattern("0.##########")
                .setYAxisMin(0.0)
                .setXAxisMin(0.0);
        board.entrants().forEach((entrant, finding) -> {
            List<Finding.Point> trace = finding.trace();
            if (trace.stream().anyMatch(point -> point.nanos() >= WARM_NANOS)) {
                double[] millis =
                        trace.stream().mapToDouble(point -> point.nanos() / 1e6).toArray();
                double[] percents = trace.stream()
                        .mapToDouble(point -> 100 * board.gap(point.profit()))
                        .toArray();
                addLine(chart, entrant, millis, percents).setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Step);
            }
        });
        return chart;
    }

    /** An entrant has a point only where it solved all the boards that it tried. */
    private XYChart family(List<ClassResult> sizes) {
        XYChart chart = chart(sizes.get(0).boardClass().family(), "N", "microseconds for a typical call");
        chart.getStyler().setXAxisLogarithmic(true).setYAxisLogarithmic(true);
        for (Entrant entrant : entrants) {
            List<ClassResult> solved = sizes.stream()
                    .filter(result -> result.timing(entrant).solvedShare() == 1)
                    .sorted(Comparator.comparingInt(
                            result -> result.boardClass().size()))
                    .toList();
            if (!solved.isEmpty()) {
                addLine(
                        chart,
                        entrant,
                        solved.stream()
                                .mapToDouble(result -> result.boardClass().size())
                                .toArray(),
                        solved.stream()
                                .mapToDouble(result -> result.timing(entrant).typical() / 1_000)
                                .toArray());
            }
        }
        spanWholeDecades(chart, XYSeries::getXData, chart.getStyler()::setXAxisMin, chart.getStyler()::setXAxisMax);
        spanWholeDecades(chart, XYSeries::getYData, chart.getStyler()::setYAxisMin, chart.getStyler()::setYAxisMax);
        return chart;
    }

    private static XYChart chart(String title, String across, String up) {
        XYChart chart = new XYChartBuilder()
                .width(720)
                .height(400)
                .title(title)
                .xAxisTitle(across)
                .yAxisTitle(up)
                .build();
        XYStyler styler = chart.getStyler();
        styler.setYAxisLogarithmicDecadeOnly(true);
        styler.setXAxisLogarithmicDecadeOnly(true);
        // With a formatting function in place of a pattern, XChart would put linear ticks on the log scale.
        styler.setDecimalPattern("#,##0.###");
        styler.setLocale(Locale.ROOT);
        styler.setYAxisLabelAlignment(TextAlignment.Right);
        styler.setChartBackgroundColor(Color.WHITE);
        styler.setPlotGridLinesColor(new Color(0xEEEEEE));
        styler.setPlotGridLinesStroke(new BasicStroke(0.5f));
        styler.setPlotBorderVisible(false);
        styler.setLegendBorderColor(Color.WHITE);
        styler.setMarkerSize(7);
        return chart;
    }

    /** Only powers of ten get a label, so a log scale must reach one at each end. */
    private static void spanWholeDecades(
            XYChart chart, Function<XYSeries, double[]> axis, Consumer<Double> setMin, Consumer<Double> setMax) {
        DoubleSummaryStatistics decades = chart.getSeriesMap().values().stream()
                .flatMapToDouble(line -> Arrays.stream(axis.apply(line)))
                .map(Math::log10)
                .summaryStatistics();
        if (decades.getCount() > 0) {
            setMin.accept(Math.pow(10, Math.floor(decades.getMin())));
            setMax.accept(Math.pow(10, Math.max(Math.ceil(decades.getMax()), Math.floor(decades.getMin()) + 1)));
        }
    }

    private XYSeries addLine(XYChart chart, Entrant entrant, double[] across, double[] up) {
        Color colour = new Color(COLOURS[entrants.indexOf(entrant) % COLOURS.length]);
        XYSeries line = chart.addSeries(entrant.name(), across, up);
        line.setMarker(SeriesMarkers.CIRCLE).setMarkerColor(colour);
        line.setLineColor(colour);
        line.setLineStyle(
                entrant.isEarlier()
                        ? SeriesLines.DASH_DASH
                        : new BasicStroke(entrant.id().equals(BoardEntrant.AUTO) ? 4 : 1.5f));
        return line;
    }
}
