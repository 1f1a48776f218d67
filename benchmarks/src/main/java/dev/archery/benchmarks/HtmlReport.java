package dev.archery.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntFunction;

/** The results as one page that needs no network: what went wrong, then the ranking, then the charts. */
final class HtmlReport {
    private final StringBuilder page = new StringBuilder();
    private final Results results;

    private HtmlReport(Results results) {
        this.results = results;
    }

    static String of(Results results) throws IOException {
        HtmlReport report = new HtmlReport(results);
        report.element("p class=note", Results.machine());
        report.problems();
        if (results.disagreements().isEmpty()) {
            report.rankings();
            report.charts();
        }
        try (InputStream template = Objects.requireNonNull(HtmlReport.class.getResourceAsStream("report.html"))) {
            return new String(template.readAllBytes(), StandardCharsets.UTF_8).replace("<!-- results -->", report.page);
        }
    }

    private void problems() {
        element("h2", "Disagreements and time-outs");
        if (results.disagreements().isEmpty()) {
            element("p class=good", "All entrants agree on every input that they finished.");
        } else {
            element("p class=bad", "Nothing was timed, because the entrants disagree.");
            results.disagreements().forEach(line -> element("p class=bad", line));
        }
        results.check().unfinished().forEach((solver, boards) -> {
            page.append("<details class=slow>");
            element("summary", solver + " did not finish " + boards.size() + " of the boards");
            boards.forEach(board -> element("div", board));
            page.append("</details>\n");
        });
    }

    private void rankings() {
        element("h2", "Ranking on the classic board");
        element("p class=note", "One call. Bars are on a log scale; the dark mark spans the 99.9% interval.");
        table(results.classicTable(), row -> bar(results.classic().get(row)));
        element("h2", "Big boards");
        element("p class=note", "One call, as the geometric mean over the seeds. A dash: the board is not taken.");
        results.fileSummary().ifPresent(summary -> element("p class=good", summary));
        table(results.boardTable(), row -> "");
    }

    private String bar(Timing timing) {
        double scale = 100
                / Math.log(
                        2 * results.classic().get(results.classic().size() - 1).nanos());
        double low = scale * Math.log(Math.max(1, timing.low()));
        return String.format(
                Locale.ROOT,
                "<td class=bar><div><b style='width:%.1f%%'></b><i style='left:%.1f%%;width:%.1f%%'></i></div></td>",
                scale * Math.log(Math.max(1, timing.nanos())),
                low,
                scale * Math.log(Math.max(1, timing.high())) - low);
    }

    private void table(List<List<String>> rows, IntFunction<String> lastCell) {
        page.append("<div class=scroll><table><tr>");
        rows.get(0).forEach(heading -> element("th", heading));
        for (int row = 1; row < rows.size(); row++) {
            page.append("</tr>\n<tr>");
            rows.get(row).forEach(cell -> element(cell.equals("unfinished") ? "td class=note" : "td", cell));
            page.append(lastCell.apply(row - 1));
        }
        page.append("</tr></table></div>\n");
    }

    private void charts() throws IOException {
        element("h2", "Time against rings");
        page.append("<div class=charts>\n");
        for (String family :
                results.boards().keySet().stream().map(Board::family).distinct().toList()) {
            try {
                String svg = Base64.getEncoder().encodeToString(FamilyChart.svg(family, results));
                page.append("<img alt=\"" + escape(family) + "\" src=\"data:image/svg+xml;base64," + svg + "\">\n");
            } catch (LinkageError | InternalError e) {
                // A minimal JDK has no fonts. That should not cost the figures of a long run.
                element("p class=bad", "This Java cannot draw charts; it needs fontconfig and a font: " + e);
                break;
            }
        }
        page.append("</div>\n");
    }

    private void element(String tag, String text) {
        page.append('<').append(tag).append('>').append(escape(text));
        page.append("</").append(tag.split(" ", 2)[0]).append('>');
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }
}
