package dev.archery.benchmarks.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The results for a terminal. */
public final class TextReport {
    private TextReport() {}

    public static String of(Measurements results) {
        List<ReportTable> tables = new ArrayList<>();
        Standings.of(results).ifPresent(standings -> {
            tables.add(standings.ranking());
            standings.distanceOfAuto().ifPresent(tables::add);
        });
        tables.addAll(ReportTable.all(results));
        StringBuilder text = new StringBuilder();
        for (ReportTable table : tables) {
            List<List<String>> rows = new ArrayList<>(table.heading().isEmpty() ? List.of() : List.of(table.heading()));
            rows.addAll(table.rows());
            text.append('\n').append(table.title()).append('\n');
            rows.forEach(row -> text.append(aligned(row, rows)).append('\n'));
            text.append("  ").append(table.note().replace(". ", ".\n  ")).append('\n');
        }
        results.failures().forEach(failure -> text.append('\n').append(failure).append('\n'));
        return text + "\n" + (results.results().size() > 1 ? results.coverage() + "\n" : "")
                + ReportTable.LEGEND.replace(". ", ".\n") + "\n" + Measurements.machine() + "\n";
    }

    private static String aligned(List<String> row, List<List<String>> rows) {
        return IntStream.range(0, row.size())
                .mapToObj(column -> {
                    int width = rows.stream()
                            .mapToInt(other -> other.get(column).length())
                            .reduce(1, Math::max);
                    return String.format(
                            "  %" + (column == 0 || column == row.size() - 1 ? "-" : "") + width + "s",
                            row.get(column));
                })
                .collect(Collectors.joining())
                .stripTrailing();
    }
}
