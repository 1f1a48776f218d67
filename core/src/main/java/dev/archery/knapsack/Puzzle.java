package dev.archery.knapsack;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.internal.contest.PuzzleContest;

/**
 * One of the puzzle's own inputs: the classic board, with the same ten or fewer arrows for both players. Every such
 * {@link Contest} is a {@code Puzzle}, and {@link KnapsackStrategy#packPuzzle} is the place for a fast path.
 *
 * <p>A set of rings is an {@code int} with bit {@code i} for ring {@code i}, which is worth {@code 10 - i}. The 0 ring is
 * in no set: it gets the spare arrows.
 */
public sealed interface Puzzle extends Contest permits PuzzleContest {
    /** The number of rings that are worth something. */
    int RINGS = 10;

    /** The most arrows that a player has. */
    int MOST_ARROWS = 10;

    /** A gain of 1 adds this much to a {@linkplain #merit merit}, and outweighs all else in it. */
    int MERIT_OF_A_POINT = 1 << 16;

    /** {@return the set of rings that Apeach hit} */
    int hitRings();

    /**
     * {@return the arrows that take a ring: one more than Apeach's}
     *
     * @param ring the ring, from 0 to 10
     * @throws IndexOutOfBoundsException if there is no such ring
     */
    int cost(int ring);

    /**
     * Returns the result ordering as a number. Of two affordable sets, the one whose rings' merits add up to more is
     * the better. The sum is never negative, and {@link #take} knows the set by it.
     *
     * @param ring the ring, from 0 to 9, or 10 for the 0 ring, which has no merit
     * @return what taking the ring adds to the merit of a set
     * @throws IndexOutOfBoundsException if there is no such ring
     */
    int merit(int ring);

    /**
     * {@return the outcome of taking some rings with the fewest arrows, and putting the rest on the 0 ring}
     *
     * @param rings the set of rings, or the sum of their merits, whose ten lowest bits are that set
     * @throws IllegalArgumentException if Ryan cannot afford the rings
     */
    Outcome take(int rings);
}
