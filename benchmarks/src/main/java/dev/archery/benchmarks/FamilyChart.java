package dev.archery.benchmarks;

import dev.archery.internal.Auto;
import java.awt.BasicStroke;
import java.awt.Color;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import org.knowm.xchart.VectorGraphicsEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler.TextAlignment;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Draws one family's times against its sizes, on log scales. */
final class FamilyChart {
    /** Okabe and Ito's palette, which people who are colour-blind can tell apart. */
    private static final int[] COLOURS = {
        0x000000, 0x56B4E9, 0x009E73, 0x0072B2, 0xCC79A7, 0xD55E00, 0xE69F00, 0x999999,
    };

    private FamilyChart() {}

    static byte[] svg(String family, Results results) throws IOException {
        XYChart chart = new XYChartBuilder()
                .width(720)
                .height(400)
                .title(family)
                .xAxisTitle("rings")
                .yAxisTitle("microseconds for one call")
                .build();
        style(chart.getStyler());
        List<Solver> solvers = results.check().solvers();
        for (int index = 0; index < solvers.size(); index++) {
            addLine(chart, family, results, solvers.get(index), new Color(COLOURS[index % COLOURS.length]));
        }
        spanWholeDecades(chart);
        ByteArrayOutputStream svg = new ByteArrayOutputStream();
        VectorGraphicsEncoder.saveVectorGraphic(chart, svg, VectorGraphicsEncoder.VectorGraphicsFormat.SVG);
        return svg.toByteArray();
    }

    private static void style(XYStyler styler) {
        styler.setXAxisLogarithmic(true);
        styler.setYAxisLogarithmic(true);
        styler.setXAxisLogarithmicDecadeOnly(true);
        styler.setYAxisLogarithmicDecadeOnly(true);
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
    }

    /** Only powers of ten get a label, so the scale must reach one at each end. */
    private static void spanWholeDecades(XYChart chart) {
        DoubleSummaryStatistics decades = chart.getSeriesMap().values().stream()
                .flatMapToDouble(line -> Arrays.stream(line.getYData()))
                .map(Math::log10)
                .summaryStatistics();
        if (decades.getCount() > 0) {
            chart.getStyler().setYAxisMin(Math.pow(10, Math.floor(decades.getMin())));
            chart.getStyler().setYAxisMax(Math.pow(10, Math.floor(decades.getMax()) + 1));
        }
    }

    private static void addLine(XYChart chart, String family, Results results, Solver solver, Color colour) {
        List<Integer> rings = new ArrayList<>();
        List<Double> micros = new ArrayList<>();
        results.boards().forEach((board, timings) -> {
            for (Timing timing : timings) {
                if (board.family().equals(family) && timing.name().equals(solver.name())) {
                    rings.add(board.rings());
                    micros.add(timing.nanos() / 1_000);
                }
            }
        });
        if (!rings.isEmpty()) {
            XYSeries line = chart.addSeries(solver.name(), rings, micros);
            boolean peer = solver instanceof Solver.Theirs;
            line.setMarker(peer ? SeriesMarkers.DIAMOND : SeriesMarkers.CIRCLE).setMarkerColor(colour);
            line.setLineColor(colour);
            line.setLineStyle(
                    peer ? SeriesLines.DASH_DASH : new BasicStroke(solver.name().equals(Auto.ID) ? 4 : 1.5f));
        }
    }
}
