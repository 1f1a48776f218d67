package dev.archery;

import dev.archery.internal.contest.Placement;

/**
 * A placement of Ryan's arrows with its score. It comes only from {@linkplain Contest#score scoring}, so its margin
 * cannot be false.
 *
 * <p>Outcomes are immutable, and equal if they place the same arrows in equal contests.
 */
public sealed interface Outcome permits Placement {
    /** Who gets a ring's value. */
    enum Winner {
        /** He hit the ring more often. */
        RYAN,
        /** She hit the ring, and at least as often as he did. */
        APEACH,
        /** Neither hit the ring. */
        NOBODY
    }

    /** {@return whether the margin is above 0, since a draw goes to Apeach} */
    boolean wins();

    /** {@return Ryan's total minus Apeach's} */
    long margin();

    /** {@return a new array of Ryan's arrows on each ring, also where he does not win} */
    long[] shots();

    /** {@return what the rings that Ryan takes are worth; each call is a pass over the board} */
    long ryanTotal();

    /** {@return what the rings that Apeach takes are worth; each call is a pass over the board} */
    long apeachTotal();

    /**
     * {@return who takes a ring}
     *
     * @throws IndexOutOfBoundsException if there is no such ring
     */
    Winner winner(int ring);
}
