package dev.archery.testkit;

import dev.archery.Contest;
import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/** The puzzle's inputs, each worked out from its index: by rising {@code n}, then with the high rings fullest first. */
final class ClassicSpace extends AbstractList<Contest> implements RandomAccess {
    private static final int RINGS = 11;
    private static final int MOST_ARROWS = 10;

    /** The number of ways to spread so many arrows (second index) over so many rings (first index). */
    private static final int[][] WAYS = new int[RINGS + 2][MOST_ARROWS + 1];

    static {
        WAYS[0][0] = 1;
        for (int rings = 1; rings < WAYS.length; rings++) {
            for (int arrows = 0; arrows <= MOST_ARROWS; arrows++) {
                WAYS[rings][arrows] = WAYS[rings - 1][arrows] + (arrows > 0 ? WAYS[rings][arrows - 1] : 0);
            }
        }
    }

    /** Think of one more ring that holds the arrows not shot, and leave out the input with none shot. */
    @Override
    public int size() {
        return WAYS[RINGS + 1][MOST_ARROWS] - 1;
    }

    @Override
    public Contest get(int index) {
        int skip = Objects.checkIndex(index, size());
        int n = 1;
        while (skip >= WAYS[RINGS][n]) {
            skip -= WAYS[RINGS][n++];
        }
        int[] info = new int[RINGS];
        int arrows = n;
        for (int ring = 0; ring < RINGS; ring++) {
            int kept = 0;
            while (skip >= WAYS[RINGS - 1 - ring][kept]) {
                skip -= WAYS[RINGS - 1 - ring][kept++];
            }
            info[ring] = arrows - kept;
            arrows = kept;
        }
        return Contest.classic(n, info);
    }
}
