package dev.archery.benchmarks.report;

import com.github.mustachejava.DefaultMustacheFactory;
import dev.archery.benchmarks.jmh.Timing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.knowm.xchart.VectorGraphicsEncoder;
import org.knowm.xchart.XYChart;

/** The results as one page that needs no network: what went wrong, then the tables, then the charts. */
public final class HtmlReport {
    private HtmlReport() {}

    public static String of(Measurements results, Origin origin) throws IOException {
        Map<String, Object> page = new HashMap<>();
        page.put("machine", Measurements.machine());
        page.put("date", origin.date());
        page.put("command", origin.command());
        page.put("jars", origin.jars());
        page.put("disagreements", results.disagreements());
        page.put("agreed", results.disagreements().isEmpty());
        page.put(
                "unfinished",
                results.check().unfinished().entrySet().stream()
                        .map(entry -> Map.of(
                                "entrant",
                                entry.getKey(),
                                "count",
                                entry.getValue().size(),
                                "boards",
                                entry.getValue()))
                        .toList());
        // A sweep is too short for intervals.
        if (!results.isSweep() && !results.comparisons().isEmpty()) {
            page.put("changes", Bars.ofChanges(results.comparisons()));
        }
        page.put(
                "bars",
                results.boards().entrySet().stream()
                        .filter(board -> board.getValue().size() > 1
                                && !results.hasSeveralSizesOf(board.getKey().family()))
                        .map(board -> Bars.ofTimes(board.getKey().name(), board.getValue()))
                        .toList());
        page.put(
                "tables",
                ReportTable.all(results).stream()
                        .map(table -> Map.of(
                                "title",
                                table.title(),
                                "note",
                                table.note(),
                                "heading",
                                table.heading(),
                                "rows",
                                table.rows().stream().map(HtmlReport::row).toList()))
                        .toList());
        try {
            List<Map<String, String>> charts = charts(results);
            page.put("charts", charts);
            page.put("hasCharts", !charts.isEmpty());
        } catch (LinkageError | InternalError e) {
            // A minimal JDK has no fonts. That should not cost the figures of a long run.
            page.put("noCharts", e.toString());
        }
        return new DefaultMustacheFactory("dev/archery/benchmarks/report")
                .compile("page.mustache")
                .execute(new StringWriter(), page)
                .toString();
    }

    private static Map<String, Object> row(List<Cell> cells) {
        return Map.of("cells", cells.stream().map(HtmlReport::cell).toList());
    }

    private static Map<String, Object> cell(Cell cell) {
        Timing timing = cell.timing();
        return timing == null
                ? Map.of("text", cell.text(), "faint", cell.text().equals("unfinished"))
                : Map.of(
                        "text",
                        Figures.typeset(timing.nanos()),
                        "range",
                        Figures.typeset(timing.low()) + " to " + Figures.typeset(timing.high()),
                        "fastest",
                        cell.isFastest(),
                        "unsteady",
                        !timing.isSteady());
    }

    private static List<Map<String, String>> charts(Measurements results) throws IOException {
        List<Map<String, String>> images = new ArrayList<>();
        for (XYChart chart : Charts.of(results)) {
            ByteArrayOutputStream svg = new ByteArrayOutputStream();
            VectorGraphicsEncoder.saveVectorGraphic(chart, svg, VectorGraphicsEncoder.VectorGraphicsFormat.SVG);
            images.add(
                    Map.of("title", chart.getTitle(), "svg", Base64.getEncoder().encodeToString(svg.toByteArray())));
        }
        return images;
    }
}
