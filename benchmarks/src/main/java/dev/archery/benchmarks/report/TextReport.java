package dev.archery.benchmarks.report;

import java.util.ArrayList;
import java.util.List;

/** The results for a terminal. */
public final class TextReport {
    private TextReport() {}

    public static String of(Results results) {
        StringBuilder text = new StringBuilder(Results.machine()).append('\n');
        for (Table table : Table.all(results)) {
            text.append('\n').append(table.title()).append('\n');
            List<List<String>> rows = new ArrayList<>(List.of(table.heading()));
            rows.addAll(table.rows());
            align(rows, text);
            text.append("  ").append(table.note().replace(". ", ".\n  ")).append('\n');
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
