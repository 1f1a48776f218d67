package dev.archery.benchmarks.report;

import dev.archery.benchmarks.entrant.BoardCheck;
import dev.archery.benchmarks.entrant.BoardEntrant;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.entrant.Finding;
import dev.archery.benchmarks.workload.Board;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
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

/** Draws the boards solved against time, each family's times against its sizes, and the gaps on each hard board. */
final class Charts {
    /** Okabe and Ito's palette, which people who are colour-blind can tell apart. */
    private static final int[] COLOURS = {
        0x000000, 0x56B4E9, 0x009E73, 0x0072B2, 0xCC79A7, 0xD55E00, 0xE69F00, 0x999999,
    };

    /** A board is hard if some entrant was at it for this long. */
    private static final long HARD_NANOS = 10_000_000;

    private final Measurements results;
    private final List<Entrant> entrants;
    private final List<Board> boards;

    private Charts(Measurements results) {
        this.results = results;
        boards = results.timings().keySet().stream()
                .filter(board -> !board.isClassic())
                .toList();
        entrants = results.checks().stream()
                .filter(check -> boards.contains(check.board()))
                .flatMap(check -> check.entrants().keySet().stream())
                .distinct()
                .toList();
    }

    static List<XYChart> of(Measurements results) {
        Charts charts = new Charts(results);
        List<XYChart> all = new ArrayList<>(charts.boards.size() > 1 ? List.of(charts.solvedWithinATime()) : List.of());
        charts.boards.stream()
                .collect(Collectors.groupingBy(
                        Board::family, LinkedHashMap::new, Collectors.mapping(Board::size, Collectors.toSet())))
                .forEach((family, sizes) -> all.addAll(sizes.size() > 1 ? List.of(charts.family(family)) : List.of()));
        results.checks().stream()
                .filter(check -> charts.boards.contains(check.board())
                        && points(check).anyMatch(point -> point.nanos() >= HARD_NANOS))
                .forEach(check -> all.add(charts.gaps(check)));
        return all.stream().filter(chart -> !chart.getSeriesMap().isEmpty()).toList();
    }

    private static Stream<Finding.Point> points(BoardCheck check) {
        return check.entrants().values().stream().flatMap(finding -> finding.trace().stream());
    }

    /** A log scale has no place for 0, so that is drawn on a power of ten below all other gaps. */
    private XYChart gaps(BoardCheck check) {
        double least = points(check)
                .mapToDouble(point -> 100 * check.gap(point.profit()))
                .filter(gap -> gap > 0)
                .min()
                .orElse(1);
        double none = Math.pow(10, Math.floor(Math.log10(least)) - 1);
        XYChart chart = chart(
                "Gap over time on " + check.board().name(),
                "milliseconds",
                "% short of the " + (check.hasTheOptimum() ? "optimum" : "bound") + "; the bottom is 0");
        chart.getStyler()
                .setYAxisLogarithmic(true)
                .setYAxisLogarithmicDecadeOnly(true)
                .setYAxisDecimalPattern("0.##########");
        check.entrants().forEach((entrant, finding) -> {
            if (!finding.trace().isEmpty()) {
                addLine(
                                chart,
                                entrant,
                                finding.trace().stream()
                                        .mapToDouble(point -> point.nanos() / 1e6)
                                        .toArray(),
                                finding.trace().stream()
                                        .mapToDouble(point -> Math.max(none, 100 * check.gap(point.profit())))
                                        .toArray())
                        .setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Step);
            }
        });
        spanWholeDecades(chart, XYSeries::getXData, chart.getStyler()::setXAxisMin, chart.getStyler()::setXAxisMax);
        spanWholeDecades(
                chart, XYSeries::getYData, min -> chart.getStyler().setYAxisMin(none), chart.getStyler()::setYAxisMax);
        return chart;
    }

    private XYChart solvedWithinATime() {
        XYChart chart = chart("Boards finished, of " + boards.size(), "microseconds allowed for one call", "boards");
        chart.getStyler().setYAxisMin(0.0).setYAxisMax((double) boards.size());
        for (Entrant entrant : entrants) {
            double[] micros = micros(entrant, board -> true).values().stream()
                    .mapToDouble(time -> time)
                    .sorted()
                    .toArray();
            if (micros.length > 0) {
                addLine(
                                chart,
                                entrant,
                                micros,
                                IntStream.rangeClosed(1, micros.length)
                                        .asDoubleStream()
                                        .toArray())
                        .setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Step)
                        .setMarker(micros.length > 1 ? SeriesMarkers.NONE : SeriesMarkers.CIRCLE);
            }
        }
        spanWholeDecades(chart, XYSeries::getXData, chart.getStyler()::setXAxisMin, chart.getStyler()::setXAxisMax);
        return chart;
    }

    private XYChart family(String family) {
        XYChart chart = chart(family, "N", "microseconds for one call");
        chart.getStyler().setYAxisLogarithmic(true).setYAxisLogarithmicDecadeOnly(true);
        for (Entrant entrant : entrants) {
            Map<Board, Double> micros = micros(entrant, board -> board.family().equals(family));
            if (!micros.isEmpty()) {
                addLine(
                        chart,
                        entrant,
                        micros.keySet().stream().mapToDouble(Board::size).toArray(),
                        micros.values().stream().mapToDouble(time -> time).toArray());
            }
        }
        spanWholeDecades(chart, XYSeries::getYData, chart.getStyler()::setYAxisMin, chart.getStyler()::setYAxisMax);
        return chart;
    }

    private Map<Board, Double> micros(Entrant entrant, Predicate<Board> wanted) {
        Map<Board, Double> micros = new LinkedHashMap<>();
        boards.stream()
                .filter(wanted)
                .sorted(Comparator.comparingInt(Board::size))
                .forEach(board -> Optional.ofNullable(
                                results.timings().getOrDefault(board, Map.of()).get(entrant))
                        .ifPresent(timing -> micros.put(board, timing.nanos() / 1_000)));
        return micros;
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
        styler.setXAxisLogarithmic(true);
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
            setMax.accept(Math.pow(10, Math.floor(decades.getMax()) + 1));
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
