package dev.archery;

import dev.archery.internal.contest.BoardContest;
import dev.archery.internal.contest.ListedPlacement;
import dev.archery.internal.contest.PuzzleContest;
import dev.archery.internal.contest.Rules;
import dev.archery.internal.contest.StoredContest;
import dev.archery.knapsack.Puzzle;
import java.util.Comparator;

/**
 * A board of rings, Apeach's hits on it, and the number of arrows that Ryan has to place.
 *
 * <p>A ring's value goes once to whoever hit it more often. Equal counts go to Apeach, and a ring that nobody hit goes
 * to nobody. Rings are numbered from 0 in the order given.
 *
 * <p>Contests are immutable, and equal if their values, hits and arrows are.
 */
public sealed interface Contest permits StoredContest, Puzzle {
    /**
     * {@return a contest on the classic board, whose 11 rings are worth 10, 9, ..., 0}
     *
     * @param n the number of arrows that each player shoots
     * @throws IllegalArgumentException if {@code info} is not 11 counts that add up to {@code n}
     */
    static Contest classic(int n, int[] info) {
        Contest packed = PuzzleContest.pack(n, info);
        return packed != null ? packed : BoardContest.classic(n, info);
    }

    /**
     * {@return a contest on any board of 1 to 1,000,000 rings} The arrays are copied.
     *
     * @param values what each ring is worth, from 0 to 10<sup>12</sup>, in any order
     * @param hits Apeach's hits on each ring, from 0 to 10<sup>12</sup>
     * @param arrows the number of Ryan's arrows, from 0 to 10<sup>18</sup>
     * @throws IllegalArgumentException if the arrays differ in length, or anything is out of range
     */
    static Contest of(long[] values, long[] hits, long arrows) {
        Contest packed = PuzzleContest.pack(values, hits, arrows);
        return packed != null ? packed : BoardContest.of(values, hits, arrows);
    }

    int rings();

    long arrows();

    /**
     * {@return what a ring is worth}
     *
     * @throws IndexOutOfBoundsException if there is no such ring
     */
    long value(int ring);

    /**
     * {@return how often Apeach hit a ring}
     *
     * @throws IndexOutOfBoundsException if there is no such ring
     */
    long hits(int ring);

    /** {@return the ring that is worth least, and of several the last; spare arrows go there} */
    default int lowestRing() {
        int lowest = 0;
        long min = Long.MAX_VALUE;
        for (int ring = 0; ring < rings(); ring++) {
            if (value(ring) <= min) {
                min = value(ring);
                lowest = ring;
            }
        }
        return lowest;
    }

    /**
     * {@return the outcome of a placement of Ryan's arrows} The array is copied.
     *
     * @throws IllegalArgumentException unless there is a count for each ring, and they add up to {@link #arrows()}
     */
    default Outcome score(long[] shots) {
        return ListedPlacement.score(this, shots.clone());
    }

    /**
     * Returns the result ordering, in which the better outcome is the greater.
     *
     * <p>The larger margin is better. At equal margins more arrows on the lowest ring are better, then more on the next
     * lowest, and so on. The lowest ring is the one worth least; among rings of equal value, the one listed later is
     * lower. So exactly one outcome is the best.
     *
     * @return a comparator that throws {@link IllegalArgumentException} at an outcome of another contest
     */
    default Comparator<Outcome> ordering() {
        return (left, right) -> Rules.compare(this, left, right);
    }
}
