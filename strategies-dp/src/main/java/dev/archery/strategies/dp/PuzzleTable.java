package dev.archery.strategies.dp;

import dev.archery.internal.PuzzleContest;
import dev.archery.internal.PuzzleKeys;

/** The textbook table on the puzzle's own inputs: the best {@linkplain PuzzleKeys key} for up to so many arrows. */
final class PuzzleTable {
    /** The entry for no arrows. Those before it stay 0 and stand for overspending, which saves a test in the loop. */
    private static final int NO_ARROWS = 16;

    /** Lifts every real entry above all that can be added to an overspent one. */
    private static final int AFFORDABLE = 1 << 28;

    private PuzzleTable() {}

    static int bestRings(PuzzleContest contest) {
        int[] best = new int[NO_ARROWS + PuzzleContest.MAX_ARROWS + 1];
        PuzzleKeys.fillWithUnhitRings(contest, AFFORDABLE, best, NO_ARROWS);
        for (int open = contest.hitRings(); open != 0; open &= open - 1) {
            int ring = Integer.numberOfTrailingZeros(open);
            int cost = contest.cost(ring);
            int key = PuzzleKeys.ofHitRing(ring, cost);
            // Downward, so that no ring is taken twice. A ring that Apeach hit costs at least two arrows.
            for (int at = NO_ARROWS + PuzzleContest.MAX_ARROWS; at >= NO_ARROWS + 2; at--) {
                best[at] = Math.max(best[at], best[at - cost] + key);
            }
        }
        return PuzzleKeys.rings(best[NO_ARROWS + (int) contest.arrows()]);
    }
}
