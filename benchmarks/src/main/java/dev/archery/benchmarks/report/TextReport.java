package dev.archery.benchmarks.report;

import java.util.ArrayList;
import java.util.List;

/** The results for a terminal. */
public final class TextReport {
    private static final String SPREAD =
            " A time is the median sample, with how far the others stray from it. A ? marks"
                    + " it as unsteady: its samples differ by over 1.25 times.";

    private TextReport() {}

    public static String of(Measurements results) {
        StringBuilder text = new StringBuilder(Measurements.machine()).append('\n');
        for (ReportTable table : ReportTable.all(results)) {
            text.append('\n').append(table.title()).append('\n');
            List<List<String>> rows = new ArrayList<>(List.of(table.heading()));
            table.rows().forEach(row -> rows.add(row.stream().map(Cell::text).toList()));
            align(rows, text);
            boolean hasTimes = table.rows().stream().flatMap(List::stream).anyMatch(cell -> cell.timing() != null);
            text.append("  ")
                    .append((table.note() + (hasTimes ? SPREAD : "")).replace(". ", ".\n  "))
                    .append('\n');
        }
        return text.toString();
    }

    private static void align(List<List<String>> rows, StringBuilder text) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                text.append(String.format("  %" + (column == 0 ? "-" : "") + widths[column] + "s", row.get(column)));
            }
            text.append('\n');
        }
    }
}
