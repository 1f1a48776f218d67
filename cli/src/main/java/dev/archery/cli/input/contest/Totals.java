package dev.archery.cli.input.contest;

import dev.archery.Contest;
import dev.archery.cli.input.Cells;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.SummaryName;

/** Refuses a row that sums up those above it, since it looks just like a contest. */
final class Totals {
    private long[] ofAll = {};
    private long[] ofGroup = {};
    private long rows;
    private long rowsInGroup;

    void requireNoSummary(Cells row, Contest contest) {
        if (ofAll.length != contest.rings()) {
            ofAll = new long[contest.rings()];
            beginAGroup();
        }
        for (int column = 0; column < row.size(); column++) {
            SummaryName name = row.isPlain(column) ? SummaryName.NONE : SummaryName.of(row.get(column));
            if (name.isAlone() || (name != SummaryName.NONE && sumsUp(contest))) {
                beginAGroup();
                throw new IllegalArgumentException(InputText.quote(row.get(column))
                        + " marks a row of totals; if it is a contest, reword that cell");
            }
        }
        for (int ring = 0; ring < ofAll.length; ring++) {
            ofAll[ring] += contest.hits(ring);
            ofGroup[ring] += contest.hits(ring);
        }
        rows++;
        rowsInGroup++;
    }

    void beginAGroup() {
        ofGroup = new long[ofAll.length];
        rowsInGroup = 0;
    }

    /** One row and a copy of it are no sum. */
    private boolean sumsUp(Contest contest) {
        return (rowsInGroup > 1 && are(ofGroup, contest)) || (rowsInGroup != 1 && rows > 1 && are(ofAll, contest));
    }

    private static boolean are(long[] sums, Contest contest) {
        int ring = 0;
        while (ring < sums.length && sums[ring] == contest.hits(ring)) {
            ring++;
        }
        return ring == sums.length;
    }
}
