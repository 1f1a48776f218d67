package dev.archery.benchmarks.report;

import dev.archery.benchmarks.entrant.BoardEntrant;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.workload.Board;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler.TextAlignment;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Draws the boards solved against time, and each family's times against its sizes. */
final class Charts {
    /** Okabe and Ito's palette, which people who are colour-blind can tell apart. */
    private static final int[] COLOURS = {
        0x000000, 0x56B4E9, 0x009E73, 0x0072B2, 0xCC79A7, 0xD55E00, 0xE69F00, 0x999999,
    };

    private final Measurements results;

    private Charts(Measurements results) {
        this.results = results;
    }

    static List<XYChart> of(Measurements results) {
        Charts charts = new Charts(results);
        return Stream.concat(
                        results.boards().size() > 1 ? Stream.of(charts.solvedWithinATime()) : Stream.empty(),
                        results.boards().keySet().stream()
                                .map(Board::family)
                                .distinct()
                                .filter(results::hasSeveralSizesOf)
                                .map(charts::family))
                .filter(chart -> !chart.getSeriesMap().isEmpty())
                .toList();
    }

    private XYChart solvedWithinATime() {
        XYChart chart =
                chart("Boards solved, of " + results.boards().size(), "microseconds allowed for one call", "boards");
        chart.getStyler().setYAxisMin(0.0).setYAxisMax((double) results.boards().size());
        for (Entrant entrant : results.entrants()) {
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
        XYChart chart = chart(family, "rings", "microseconds for one call");
        chart.getStyler().setYAxisLogarithmic(true).setYAxisLogarithmicDecadeOnly(true);
        for (Entrant entrant : results.entrants()) {
            Map<Board, Double> micros = micros(entrant, board -> board.family().equals(family));
            if (!micros.isEmpty()) {
                addLine(
                        chart,
                        entrant,
                        micros.keySet().stream().mapToDouble(Board::rings).toArray(),
                        micros.values().stream().mapToDouble(time -> time).toArray());
            }
        }
        spanWholeDecades(chart, XYSeries::getYData, chart.getStyler()::setYAxisMin, chart.getStyler()::setYAxisMax);
        return chart;
    }

    private Map<Board, Double> micros(Entrant entrant, Predicate<Board> wanted) {
        Map<Board, Double> micros = new LinkedHashMap<>();
        results.boards()
                .forEach((board, timings) -> timings.stream()
                        .filter(timing -> wanted.test(board) && timing.entrant().equals(entrant))
                        .forEach(timing -> micros.put(board, timing.nanos() / 1_000)));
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
        Color colour = new Color(COLOURS[results.entrants().indexOf(entrant) % COLOURS.length]);
        XYSeries line = chart.addSeries(entrant.name(), across, up);
        line.setMarker(entrant.isPeer() ? SeriesMarkers.DIAMOND : SeriesMarkers.CIRCLE)
                .setMarkerColor(colour);
        line.setLineColor(colour);
        line.setLineStyle(
                entrant.isPeer() || entrant.isEarlier()
                        ? SeriesLines.DASH_DASH
                        : new BasicStroke(entrant.id().equals(BoardEntrant.AUTO) ? 4 : 1.5f));
        return line;
    }
}
