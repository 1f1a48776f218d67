package dev.archery.strategies.dfs;

import static dev.archery.internal.PuzzleKeys.NO_ARROWS;

import dev.archery.internal.PuzzleContest;
import dev.archery.internal.PuzzleKeys;

/** The search on the puzzle's own inputs, where one {@linkplain PuzzleKeys key} ranks a whole placement. */
final class PuzzleSearch {
    private PuzzleSearch() {}

    static int bestRings(PuzzleContest contest) {
        int[] unhit = PuzzleKeys.unhitRings(contest);
        return PuzzleKeys.rings(search(contest, unhit, contest.hitRings(), (int) contest.arrows(), 0, 0));
    }

    /**
     * Takes or concedes each open ring, from the highest down, and returns the best key seen. Only rings that Apeach
     * hit are a choice: whatever arrows are left go to the highest of the others.
     */
    private static int search(PuzzleContest contest, int[] unhit, int open, int arrows, int key, int best) {
        best = Math.max(best, key + unhit[NO_ARROWS + arrows]);
        for (; open != 0; open &= open - 1) {
            int ring = Integer.numberOfTrailingZeros(open);
            if (key + bound(contest, unhit, ring, arrows) <= best) {
                break;
            }
            int cost = contest.cost(ring);
            if (cost <= arrows) {
                int taken = key + PuzzleKeys.ofHitRing(ring, cost);
                best = search(contest, unhit, open & (open - 1), arrows - cost, taken, best);
            }
        }
        return best;
    }

    /**
     * A ring that Apeach hit gains twice its value for at least two arrows. So from this ring down no arrow gains more
     * than this ring's value, except on the higher rings that she did not hit.
     */
    private static int bound(PuzzleContest contest, int[] unhit, int ring, int arrows) {
        int onHigher = Math.min(arrows, Integer.bitCount(~contest.hitRings() & ((1 << ring) - 1)));
        return unhit[NO_ARROWS + onHigher]
                + PuzzleKeys.ceiling((arrows - onHigher) * (PuzzleContest.SCORING_RINGS - ring));
    }
}
