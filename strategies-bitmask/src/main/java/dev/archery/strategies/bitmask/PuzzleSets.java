package dev.archery.strategies.bitmask;

import dev.archery.internal.PuzzleContest;
import dev.archery.internal.PuzzleKeys;

/**
 * Meeting in the middle on the puzzle's own inputs, where one {@linkplain PuzzleKeys key} ranks a whole placement.
 *
 * <p>One half is the rings that Apeach hit, whose every subset is tried. The other is the rings that she did not hit,
 * whose best subset is looked up for the arrows that are left.
 */
final class PuzzleSets {
    private PuzzleSets() {}

    static int bestRings(PuzzleContest contest) {
        int[] otherHalf = PuzzleKeys.unhitRings(contest);
        int arrows = (int) contest.arrows();

        // The eight subsets of the first three rings are tried in one go, which leaves the loop few turns.
        int rings = contest.hitRings();
        int first = PuzzleKeys.ofFirst(contest, rings);
        rings &= rings - 1;
        int second = PuzzleKeys.ofFirst(contest, rings);
        rings &= rings - 1;
        int third = PuzzleKeys.ofFirst(contest, rings);
        rings &= rings - 1;

        int best = 0;
        int key = 0;
        // Counting through the subsets of the rest, each is an earlier one plus its first ring. So it is enough to keep
        // the latest key that began with each ring.
        int[] latest = new int[PuzzleContest.SCORING_RINGS + 1];
        for (int set = 0; ; ) {
            best = Math.max(best, PuzzleKeys.bestWithAnyOf(first, second, third, key, otherHalf, arrows));
            set = (set - rings) & rings;
            if (set == 0) {
                return PuzzleKeys.rings(best);
            }
            key = latest[Integer.numberOfTrailingZeros((set & (set - 1)) | (1 << PuzzleContest.SCORING_RINGS))]
                    + PuzzleKeys.ofFirst(contest, set);
            latest[Integer.numberOfTrailingZeros(set)] = key;
        }
    }
}
