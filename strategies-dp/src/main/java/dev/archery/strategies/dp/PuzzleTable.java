package dev.archery.strategies.dp;

import static dev.archery.internal.PuzzleKeys.NO_ARROWS;

import dev.archery.internal.PuzzleContest;
import dev.archery.internal.PuzzleKeys;

/** The textbook table on the puzzle's own inputs: the best {@linkplain PuzzleKeys key} for up to so many arrows. */
final class PuzzleTable {
    private PuzzleTable() {}

    static int bestRings(PuzzleContest contest) {
        int[] best = PuzzleKeys.unhitRings(contest);

        // Only one entry of the last row is wanted, and it comes from eight entries three rows back. So three rings
        // need no row of their own.
        int open = contest.hitRings();
        int first = PuzzleKeys.ofFirst(contest, open);
        open &= open - 1;
        int second = PuzzleKeys.ofFirst(contest, open);
        open &= open - 1;
        int third = PuzzleKeys.ofFirst(contest, open);

        for (open &= open - 1; open != 0; open &= open - 1) {
            int ring = Integer.numberOfTrailingZeros(open);
            int cost = contest.cost(ring);
            int key = PuzzleKeys.ofHitRing(ring, cost);
            // Downward, so that no ring is taken twice. A ring that Apeach hit costs at least two arrows.
            for (int at = NO_ARROWS + PuzzleContest.MAX_ARROWS; at >= NO_ARROWS + 2; at--) {
                best[at] = Math.max(best[at], best[at - cost] + key);
            }
        }
        return PuzzleKeys.rings(PuzzleKeys.bestWithAnyOf(first, second, third, 0, best, (int) contest.arrows()));
    }
}
