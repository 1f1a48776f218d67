package dev.archery.internal.contest;

import dev.archery.Contest;

/** An outcome with its arrows in an array. */
public final class ListedPlacement extends Placement {
    private final long[] shots;

    /** Keeps the array, and trusts the margin: for the toolkit, whose sets add up their own gain. */
    public ListedPlacement(Contest contest, long margin, long[] shots) {
        super(contest, margin);
        this.shots = shots;
    }

    /** Checks and scores a placement, and keeps the array. */
    public static Placement score(Contest contest, long[] shots) {
        if (shots.length != contest.rings()) {
            throw new IllegalArgumentException(
                    "the board has " + contest.rings() + " rings, but there are " + shots.length + " shot counts");
        }
        long margin = 0;
        long unplaced = contest.arrows();
        for (int ring = 0; ring < shots.length; ring++) {
            if (shots[ring] < 0) {
                throw new IllegalArgumentException("shots[" + ring + "] is negative: " + shots[ring]);
            }
            // Counting down cannot overflow, as adding up could.
            unplaced -= shots[ring];
            if (unplaced < 0) {
                throw new IllegalArgumentException(
                        "the shots add up to more than Ryan's " + contest.arrows() + " arrows");
            }
            margin += Rules.margin(contest.value(ring), contest.hits(ring), shots[ring]);
        }
        if (unplaced > 0) {
            throw new IllegalArgumentException("the shots add up to " + (contest.arrows() - unplaced)
                    + ", but Ryan must place all " + contest.arrows() + " arrows");
        }
        return new ListedPlacement(contest, margin, shots);
    }

    @Override
    public long shots(int ring) {
        return shots[ring];
    }

    @Override
    public long[] shots() {
        return shots.clone();
    }
}
