package dev.archery.cli.input.table;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Knows a row of column sums, which looks just like a contest, by its having a label and by its numbers. */
final class Sums {
    /** These are sums even of one row, or of rows that are no longer all there. */
    private static final Set<String> LABELS =
            Set.of("total", "totals", "grand total", "subtotal", "sum", "합계", "총계", "소계");

    private final Running all = new Running();
    private Running sinceHeader = new Running();
    private Running sinceSums = new Running();

    /** Takes the hits as amounts, since a row that is no contest still counts in a spreadsheet's sums. */
    void refuseOrAdd(List<String> cells, double[] row) {
        if (LABELS.contains(cells.get(0).toLowerCase(Locale.ROOT))
                || ((all.is(row) || sinceHeader.is(row) || sinceSums.is(row))
                        && cells.stream().anyMatch(cell -> !cell.isEmpty() && !Cells.holdsNumbers(cell)))) {
            sinceSums = new Running();
            throw new IllegalArgumentException(
                    "this is a row of totals, not a contest: it holds the sums of rows above it");
        }
        List.of(all, sinceHeader, sinceSums).forEach(running -> running.add(row));
    }

    void meetAHeader() {
        sinceHeader = new Running();
        sinceSums = new Running();
    }

    private static final class Running {
        double[] sums = {};
        long rows;

        void add(double[] row) {
            sums = sums.length < row.length ? Arrays.copyOf(sums, row.length) : sums;
            boolean isEmpty = true;
            for (int ring = 0; ring < row.length; ring++) {
                sums[ring] += row[ring];
                isEmpty &= row[ring] == 0;
            }
            rows += isEmpty ? 0 : 1;
        }

        boolean is(double[] row) {
            return rows > 1 && Arrays.equals(sums, row);
        }
    }
}
