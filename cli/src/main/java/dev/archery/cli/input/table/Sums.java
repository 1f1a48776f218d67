package dev.archery.cli.input.table;

import dev.archery.Contest;
import dev.archery.cli.input.Defaults;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Knows a row of column sums, which looks just like a contest, by its having a label and by its numbers. */
final class Sums {
    /** These are sums even of one row, or of rows that are no longer all there. */
    private static final Set<String> LABELS =
            Set.of("total", "totals", "grand total", "subtotal", "sum", "합계", "총계", "소계");

    private static final class Running {
        long[] sums = {};
        int rows;

        void add(long[] hits) {
            if (sums.length != hits.length) {
                sums = new long[hits.length];
                rows = 0;
            }
            Arrays.setAll(sums, ring -> sums[ring] + hits[ring]);
            rows += Defaults.sum(hits, 0) > 0 ? 1 : 0;
        }

        boolean is(long[] hits) {
            return rows > 1 && Arrays.equals(sums, hits);
        }
    }

    private final Running all = new Running();
    private Running sinceHeader = new Running();
    private Running sinceSums = new Running();

    Contest contestOf(List<String> cells, Layout layout) {
        if (LABELS.contains(cells.get(0).toLowerCase(Locale.ROOT))) {
            sinceSums = new Running();
            throw new IllegalArgumentException("this is a row of totals, not a contest");
        }
        Layout.Reading row = layout.read(cells);
        if ((all.is(row.hits()) || sinceHeader.is(row.hits()) || sinceSums.is(row.hits()))
                && cells.stream().anyMatch(Headless::isWords)) {
            sinceSums = new Running();
            throw new IllegalArgumentException(
                    "this is a row of totals, not a contest: it holds the sums of the rows above it");
        }
        List.of(all, sinceHeader, sinceSums).forEach(running -> running.add(row.hits()));
        return row.contest().get();
    }

    void meetAHeader() {
        sinceHeader = new Running();
        sinceSums = new Running();
    }
}
