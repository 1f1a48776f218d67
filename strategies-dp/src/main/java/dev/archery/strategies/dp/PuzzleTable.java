package dev.archery.strategies.dp;

import dev.archery.Contest;
import dev.archery.knapsack.Puzzle;

/**
 * The textbook table on the puzzle's own inputs. Entry {@code a} is the best {@linkplain Puzzle#merit merit} that up to
 * {@code a} arrows can have on the rings so far. Each further ring is either left out, or taken with the best of the
 * arrows that it leaves.
 */
final class PuzzleTable {
    /**
     * The table begins this far into its array. Entries before it stand for having spent more arrows than there are.
     */
    private static final int NO_ARROWS = 24;

    /** Lifts every real entry above what rings could add to an overspent one, so no loop has to test for those. */
    private static final int AFFORDABLE = 1 << 28;

    /** The merit of each ring where Apeach did not hit it, which is the same in every puzzle. Past the last it is 0. */
    private static final int[] UNHIT_MERITS = new int[Integer.SIZE + 1];

    static {
        Puzzle unhit = (Puzzle) Contest.classic(1, new int[] {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1});
        for (int ring = 0; ring < Puzzle.RINGS; ring++) {
            UNHIT_MERITS[ring] = unhit.merit(ring);
        }
    }

    private PuzzleTable() {}

    static int bestMerit(Puzzle puzzle) {
        int[] best = tableOfUnhitRings(puzzle);
        int hit = puzzle.hitRings();
        for (int rings = withoutFirst(withoutFirst(withoutFirst(hit))); rings != 0; rings = withoutFirst(rings)) {
            addRing(best, puzzle.cost(first(rings)), puzzle.merit(first(rings)));
        }
        return lastEntry(puzzle, best, first(hit), first(withoutFirst(hit)), first(withoutFirst(withoutFirst(hit))));
    }

    /** Goes downward, so that the ring is not taken twice. A ring that Apeach hit costs at least two arrows. */
    private static void addRing(int[] best, int cost, int merit) {
        for (int entry = NO_ARROWS + Puzzle.MOST_ARROWS; entry >= NO_ARROWS + 2; entry--) {
            best[entry] = withRing(best, entry, cost, merit);
        }
    }

    /** The one step of the table: leave the ring out, or take it. */
    private static int withRing(int[] best, int entry, int cost, int merit) {
        return Math.max(best[entry], best[entry - cost] + merit);
    }

    /**
     * A short cut for the last three rings. Of the finished table only the entry for all arrows is wanted, so instead
     * of three whole rows this works out just the entries that lead to that one: the same steps, but 7 in place of 27.
     */
    private static int lastEntry(Puzzle puzzle, int[] best, int ring, int second, int third) {
        int all = NO_ARROWS + (int) puzzle.arrows();
        return Math.max(
                withTwoRings(puzzle, best, all, second, third),
                withTwoRings(puzzle, best, all - puzzle.cost(ring), second, third) + puzzle.merit(ring));
    }

    private static int withTwoRings(Puzzle puzzle, int[] best, int entry, int ring, int other) {
        int cost = puzzle.cost(other);
        int merit = puzzle.merit(other);
        return Math.max(
                withRing(best, entry, cost, merit),
                withRing(best, entry - puzzle.cost(ring), cost, merit) + puzzle.merit(ring));
    }

    /**
     * Returns the highest ring of a set. If there is none, it is the 0 ring, which has no merit and so does no harm.
     */
    private static int first(int rings) {
        return Integer.numberOfTrailingZeros(rings | 1 << Puzzle.RINGS);
    }

    private static int withoutFirst(int rings) {
        return rings & (rings - 1);
    }

    /** The rings that Apeach did not hit need no search: they cost one arrow each, so the best are the highest. */
    private static int[] tableOfUnhitRings(Puzzle puzzle) {
        int[] best = new int[NO_ARROWS + Puzzle.MOST_ARROWS + 1];
        int merit = AFFORDABLE;
        best[NO_ARROWS] = merit;

        int unhit = ~puzzle.hitRings();
        for (int arrows = 1; arrows <= Puzzle.MOST_ARROWS; arrows++) {
            merit += UNHIT_MERITS[Integer.numberOfTrailingZeros(unhit)];
            best[NO_ARROWS + arrows] = merit;
            unhit = withoutFirst(unhit);
        }
        return best;
    }
}
