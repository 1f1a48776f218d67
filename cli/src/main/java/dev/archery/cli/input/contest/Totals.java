package dev.archery.cli.input.contest;

import dev.archery.Contest;
import dev.archery.cli.input.Cells;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.SummaryName;

/** Refuses a row that sums up those above it, since it looks just like a contest. */
final class Totals {
    private long[] ofAll = {};
    private long[] ofGroup = {};
    private long rowsInGroup;

    void requireNoSummary(Cells row, Contest contest) {
        if (ofAll.length != contest.rings()) {
            ofAll = new long[contest.rings()];
            beginAGroup();
        }
        String name = name(row);
        SummaryName kind = name.isEmpty() ? SummaryName.NONE : SummaryName.of(name);
        if (kind != SummaryName.NONE
                && (kind != SummaryName.PERHAPS
                        || (rowsInGroup > 1 && are(ofGroup, contest))
                        || (rowsInGroup != 1 && contest.arrows() > 0 && are(ofAll, contest)))) {
            beginAGroup();
            throw new IllegalArgumentException(
                    InputText.quote(name) + " marks a row of totals; if it is a contest, rename it");
        }
        for (int ring = 0; ring < ofAll.length; ring++) {
            ofAll[ring] += contest.hits(ring);
            ofGroup[ring] += contest.hits(ring);
        }
        rowsInGroup++;
    }

    void beginAGroup() {
        ofGroup = new long[ofAll.length];
        rowsInGroup = 0;
    }

    /** Returns the first cell that begins as a word does. */
    private static String name(Cells row) {
        for (int column = 0; column < row.size(); column++) {
            String cell = row.isPlain(column) ? "" : row.get(column);
            if (!cell.isEmpty() && cell.charAt(0) >= 'A' && cell.charAt(0) != '[' && cell.charAt(0) != '{') {
                return cell;
            }
        }
        return "";
    }

    private static boolean are(long[] sums, Contest contest) {
        int ring = 0;
        while (ring < sums.length && sums[ring] == contest.hits(ring)) {
            ring++;
        }
        return ring == sums.length;
    }
}
