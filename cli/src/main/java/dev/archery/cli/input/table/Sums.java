package dev.archery.cli.input.table;

import dev.archery.Contest;

/** Spots a contest whose hits are the sums of all rows above it, or of those since the last header or such row. */
final class Sums {
    private final Sum all = new Sum();
    private Sum group = new Sum();

    /** Returns whether this contest is such a sum. */
    boolean add(Contest contest) {
        if (all.is(contest) || group.is(contest)) {
            beginAGroup();
            return true;
        }
        all.add(contest);
        group.add(contest);
        return false;
    }

    void beginAGroup() {
        group = new Sum();
    }

    private static final class Sum {
        private long[] hits = {};
        private int rows;

        void add(Contest contest) {
            if (hits.length != contest.rings()) {
                hits = new long[contest.rings()];
                rows = 0;
            }
            boolean isBlank = true;
            for (int ring = 0; ring < hits.length; ring++) {
                long more = contest.hits(ring);
                hits[ring] += more;
                isBlank &= more == 0;
            }
            rows += isBlank ? 0 : 1;
        }

        /** One row and a copy of it are no sum. */
        boolean is(Contest contest) {
            boolean isEqual = rows > 1 && hits.length == contest.rings();
            for (int ring = 0; isEqual && ring < hits.length; ring++) {
                isEqual = hits[ring] == contest.hits(ring);
            }
            return isEqual;
        }
    }
}
