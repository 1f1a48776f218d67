package dev.archery.strategies.bitmask;

import dev.archery.internal.PuzzleContest;
import dev.archery.internal.PuzzleKeys;

/**
 * Meeting in the middle on the puzzle's own inputs. One half is the rings that Apeach hit, whose every subset is tried.
 * The other is the rings that she did not hit, whose best subset is looked up for the arrows that are left.
 */
final class PuzzleSets {
    /** Where the table has "no arrows left". Sets that cost too much land below it, on entries of 0. */
    private static final int NONE_LEFT = 16;

    /** Lifts every affordable set above those. */
    private static final int AFFORDABLE = 1 << 28;

    private PuzzleSets() {}

    static int bestRings(PuzzleContest contest) {
        int[] otherHalf = new int[32];
        PuzzleKeys.fillWithUnhitRings(contest, AFFORDABLE, otherHalf, NONE_LEFT);

        int hitRings = contest.hitRings();
        int[] keys = new int[1 << Integer.bitCount(hitRings)];
        int open = hitRings;
        for (int bit = 1; open != 0; bit <<= 1, open &= open - 1) {
            int ring = Integer.numberOfTrailingZeros(open);
            keys[bit] = PuzzleKeys.ofHitRing(ring, contest.cost(ring));
        }
        int arrows = NONE_LEFT + (int) contest.arrows();
        int best = otherHalf[arrows & 31];
        for (int set = 1; set < keys.length; set++) {
            int key = keys[set & -set] + keys[set & (set - 1)];
            keys[set] = key;
            best = Math.max(best, key + otherHalf[(arrows + (key >> 10)) & 31]);
        }
        return PuzzleKeys.rings(best);
    }
}
