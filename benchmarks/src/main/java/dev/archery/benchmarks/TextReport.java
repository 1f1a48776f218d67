package dev.archery.benchmarks;

import java.util.List;

/** The results for a terminal. */
final class TextReport {
    private TextReport() {}

    static String of(Results results) {
        StringBuilder text = new StringBuilder(Results.machine()).append("\n\n");
        text.append("The classic board, one call (the error is half of the 99.9% interval)\n");
        table(results.classicTable(), text);
        text.append("\nBig boards, one call (geometric mean over the seeds; - where a board is not taken)\n");
        table(results.boardTable(), text);
        results.fileSummary()
                .ifPresent(summary -> text.append('\n').append(summary).append('\n'));
        return text.toString();
    }

    private static void table(List<List<String>> rows, StringBuilder text) {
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
