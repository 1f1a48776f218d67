package dev.archery.benchmarks.report;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.knowm.xchart.VectorGraphicsEncoder;
import org.knowm.xchart.XYChart;

/** The results as one page that needs no network: the ranking, then the tables, then the charts. */
public final class HtmlReport {
    private HtmlReport() {}

    public static String of(Measurements results, Origin origin) throws IOException {
        Map<String, Object> page = new HashMap<>();
        page.put("machine", Measurements.machine());
        page.put("date", origin.date());
        page.put("command", origin.command());
        page.put("jars", origin.jars());
        page.put("legend", ReportTable.LEGEND);
        page.put("faults", results.faults());
        if (!results.faults().isEmpty()) {
            return render(page);
        }
        page.put("faults", results.failures());
        page.put("coverage", results.coverage());
        Optional<Standings> standings = Standings.of(results);
        standings.ifPresent(own -> page.put("ranking", table(own.ranking())));
        standings.flatMap(Standings::distanceOfAuto).ifPresent(auto -> page.put("auto", table(auto)));
        if (!results.comparisons().isEmpty()) {
            page.put("changes", Bars.ofChanges(results.comparisons()));
        }
        page.put(
                "tables",
                ReportTable.all(results).stream().map(HtmlReport::table).toList());
        try {
            Charts all = new Charts(results);
            page.put("profile", images(standings.flatMap(all::profile).stream().toList()));
            List<Map<String, String>> charts = images(all.details());
            page.put("charts", charts);
            page.put("hasCharts", !charts.isEmpty());
        } catch (LinkageError | InternalError e) {
            // A minimal JDK has no fonts. That should not cost the figures of a long run.
            page.put("noCharts", e.toString());
        }
        return render(page);
    }

    private static String render(Map<String, Object> page) {
        return new DefaultMustacheFactory("dev/archery/benchmarks/report")
                .compile("page.mustache")
                .execute(new StringWriter(), page)
                .toString();
    }

    private static Map<String, Object> table(ReportTable table) {
        List<Map<String, List<String>>> rows = table.rows().stream()
                .map(row -> Map.of("cells", row.stream().map(Figures::typeset).toList()))
                .toList();
        return Map.of(
                "title",
                table.title(),
                "note",
                table.note(),
                "style",
                table.style(),
                "heading",
                table.heading(),
                "rows",
                rows);
    }

    private static List<Map<String, String>> images(List<XYChart> charts) throws IOException {
        List<Map<String, String>> images = new ArrayList<>();
        for (XYChart chart : charts) {
            ByteArrayOutputStream svg = new ByteArrayOutputStream();
            VectorGraphicsEncoder.saveVectorGraphic(chart, svg, VectorGraphicsEncoder.VectorGraphicsFormat.SVG);
            images.add(
                    Map.of("title", chart.getTitle(), "svg", Base64.getEncoder().encodeToString(svg.toByteArray())));
        }
        return images;
    }
}
