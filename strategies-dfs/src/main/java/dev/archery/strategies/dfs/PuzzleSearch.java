package dev.archery.strategies.dfs;

import dev.archery.knapsack.Puzzle;

/**
 * Depth-first search on the puzzle's own inputs: take or concede each ring from the highest down, and turn back where
 * the arrows left cannot gain enough. A set is known by its {@linkplain Puzzle#merit merit}.
 *
 * <p>Only the rings that Apeach hit are a choice. The others cost one arrow each, so whatever arrows a choice leaves go
 * to the highest of them.
 */
final class PuzzleSearch {
    private PuzzleSearch() {}

    static int bestMerit(Puzzle puzzle) {
        int[] onUnhit = new int[Puzzle.MOST_ARROWS + 1];
        int unhit = ~puzzle.hitRings();
        for (int arrows = 1; arrows <= Puzzle.MOST_ARROWS; arrows++, unhit &= unhit - 1) {
            int highest =
                    Integer.numberOfTrailingZeros(unhit | 1 << Puzzle.RINGS); // At last the 0 ring, with no merit.
            onUnhit[arrows] = onUnhit[arrows - 1] + puzzle.merit(highest);
        }
        return search(puzzle, onUnhit, puzzle.hitRings(), (int) puzzle.arrows(), 0, 0);
    }

    /** Tries each of the open rings as the next to take, conceding those before it. Returns the best merit seen. */
    private static int search(Puzzle puzzle, int[] onUnhit, int open, int arrows, int merit, int best) {
        best = Math.max(best, merit + onUnhit[arrows]);
        while (open != 0) {
            int ring = Integer.numberOfTrailingZeros(open);
            open &= open - 1;
            if (merit + bound(puzzle, onUnhit, ring, arrows) <= best) {
                break;
            }
            if (puzzle.cost(ring) <= arrows) {
                best = search(puzzle, onUnhit, open, arrows - puzzle.cost(ring), merit + puzzle.merit(ring), best);
            }
        }
        return best;
    }

    /**
     * A ring that Apeach hit gains twice its value for at least two arrows. So from this ring down no arrow gains more
     * than this ring's value, except on the higher rings that she did not hit.
     */
    private static int bound(Puzzle puzzle, int[] onUnhit, int ring, int arrows) {
        int higherRings = (1 << ring) - 1;
        int onHigher = Math.min(arrows, Integer.bitCount(higherRings & ~puzzle.hitRings()));
        int value = Puzzle.RINGS - ring;
        return onUnhit[onHigher] + (arrows - onHigher) * value * Puzzle.MERIT_OF_A_POINT;
    }
}
