package dev.archery.benchmarks.report;

import com.github.mustachejava.DefaultMustacheFactory;
import dev.archery.benchmarks.jmh.Change;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.knowm.xchart.VectorGraphicsEncoder;
import org.knowm.xchart.XYChart;

/** The results as one page that needs no network: what went wrong, then the tables, then the charts. */
public final class HtmlReport {
    private HtmlReport() {}

    public static String of(Results results) throws IOException {
        Map<String, Object> page = new HashMap<>();
        page.put("machine", Results.machine());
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
        page.put("compares", !results.comparisons().isEmpty());
        page.put("hasCharts", !results.boards().isEmpty());
        page.put("changes", results.comparisons().stream().map(HtmlReport::bar).toList());
        page.put(
                "tables",
                Table.all(results).stream()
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
            page.put("charts", charts(results));
        } catch (LinkageError | InternalError e) {
            // A minimal JDK has no fonts. That should not cost the figures of a long run.
            page.put("noCharts", e.toString());
        }
        return new DefaultMustacheFactory("dev/archery/benchmarks/report")
                .compile("page.mustache")
                .execute(new StringWriter(), page)
                .toString();
    }

    private static Map<String, Object> row(List<String> cells) {
        return Map.of(
                "cells",
                cells.stream()
                        .map(cell -> Map.of(
                                "text", cell, "faint", cell.equals("unfinished"), "unsteady", cell.endsWith("?")))
                        .toList());
    }

    /** Puts a ratio and its interval on a log scale from a quarter to four times. */
    private static Map<String, Object> bar(Results.Comparison pair) {
        ToDoubleFunction<Double> percent = ratio -> Math.max(0, Math.min(100, 50 + 25 * Math.log(ratio) / Math.log(2)));
        Change change = pair.change();
        return Map.of(
                "name", pair.after().entrant().name() + " on " + pair.board(),
                "verdict", change.verdict(),
                "ratio", Figures.times(change.ratio()),
                "at", percent.applyAsDouble(change.ratio()),
                "from", percent.applyAsDouble(change.low()),
                "width", percent.applyAsDouble(change.high()) - percent.applyAsDouble(change.low()));
    }

    private static List<Map<String, String>> charts(Results results) throws IOException {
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
