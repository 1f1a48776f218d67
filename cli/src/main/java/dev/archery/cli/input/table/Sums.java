package dev.archery.cli.input.table;

import dev.archery.cli.input.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Knows a row of column sums, which looks just like a contest, by its having a label and by its numbers. A row is kept
 * as one weighted sum, its print, so that the prints of rows add up to the print of their sums on a board of any size.
 */
final class Sums {
    /** Sums may begin at any of a group's first rows. In a long table, some contest would match them by chance. */
    private static final int FIRST_ROWS = 100;

    /** The places at which sums may begin: the total of the prints before each, and the count of the rows. */
    private final Map<Long, Long> starts = new HashMap<>(Map.of(0L, 0L));

    private final boolean mayBeginInAGroup;
    private Map<Long, Long> header = Map.of();
    private long total;
    private long rows;

    Sums(Table.Options options) {
        mayBeginInAGroup = !options.hasFewRings();
    }

    /** Takes the hits as amounts, since a row that is no contest still counts in a spreadsheet's sums. */
    void refuseOrAdd(List<String> cells, double[] row) {
        long print = print(row);
        if (Text.isALabelOfTotals(cells.get(0))
                || (rows - starts.getOrDefault(total - print, rows) > 1
                        && cells.stream().anyMatch(cell -> !cell.isEmpty() && !Cells.holdsNumbers(cell)))) {
            beginAGroup();
            throw new IllegalArgumentException(
                    "this is a row of totals, not a contest: it holds the sums of rows above it");
        }
        total += print;
        rows += print == 0 ? 0 : 1;
        if (mayBeginInAGroup && starts.size() < FIRST_ROWS) {
            starts.put(total, rows);
        }
    }

    void meetAHeader() {
        header = Map.of(total, rows);
        beginAGroup();
    }

    private void beginAGroup() {
        starts.clear();
        starts.put(0L, 0L);
        starts.putAll(header);
        starts.put(total, rows);
    }

    private static long print(double[] row) {
        SplittableRandom weights = new SplittableRandom(0);
        long print = 0;
        for (double amount : row) {
            print += weights.nextLong() * Math.round(1_000 * amount);
        }
        return print;
    }
}
