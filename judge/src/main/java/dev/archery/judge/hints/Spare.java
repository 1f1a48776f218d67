package dev.archery.judge.hints;

import static dev.archery.judge.hints.Pick.ZERO_RING;

import dev.archery.Contest;
import java.util.List;

/** What a solution does with the 0 ring and the spare arrows. "Taking" is to search that ring like any other first. */
enum Spare {
    ADDED(Mistake.NONE, false),
    ADDED_AFTER_TAKING(Mistake.NONE, true),
    /** It tries every placement, so the spare arrows are on any ring. */
    ANYWHERE(Mistake.NONE, false),
    /** The same, but no ring gets more arrows than take it. */
    ANYWHERE_BELOW_A_CAP(Mistake.CAPPED_ZERO_RING, false),
    ADDED_BELOW_A_CAP(Mistake.CAPPED_ZERO_RING, false),
    ADDED_BELOW_APEACHS_HITS(Mistake.CAPPED_ZERO_RING, false),
    /** It keeps the placement, but not the arrows above the cap. */
    CUT_AT_A_CAP(Mistake.CAPPED_ZERO_RING, false),
    CUT_AT_APEACHS_HITS(Mistake.CAPPED_ZERO_RING, false),
    FORBIDDEN(Mistake.EXACT_SUMS_ONLY, false),
    FORBIDDEN_AFTER_TAKING(Mistake.EXACT_SUMS_ONLY, true),
    DROPPED(Mistake.SPARE_ARROWS_LOST, false),
    DROPPED_AFTER_TAKING(Mistake.SPARE_ARROWS_LOST, true),
    /** One path through the code adds them, and another does not. */
    DROPPED_AT_TIMES(Mistake.SPARE_ARROWS_LOST, true),
    STORED_AFTER_TAKING(Mistake.ZERO_RING_OVERWRITTEN, true),
    STORED_IF_ANY_AFTER_TAKING(Mistake.ZERO_RING_OVERWRITTEN, true);

    final Mistake mistake;
    private final boolean takesZeroRing;

    Spare(Mistake mistake, boolean takesZeroRing) {
        this.mistake = mistake;
        this.takesZeroRing = takesZeroRing;
    }

    boolean isAnywhere() {
        return this == ANYWHERE || this == ANYWHERE_BELOW_A_CAP;
    }

    /** Adds the placements that it makes of a set, which may be none. */
    void addCandidates(Contest input, Pick pick, List<Candidate> candidates) {
        int cost = Pick.cost(input, ZERO_RING);
        if (isAnywhere()) {
            spread(input, pick.shots(input, 0), 0, pick.left(), candidates);
            return;
        }
        if (this == DROPPED_AT_TIMES) {
            DROPPED_AFTER_TAKING.addCandidates(input, pick, candidates);
        }
        for (int taken = 0; taken <= (takesZeroRing ? Math.min(cost, pick.left()) : 0); taken += cost) {
            int placed = onZeroRing(taken, pick.left() - taken, cost);
            if (placed >= 0) {
                candidates.add(new Candidate(pick.shots(input, taken), pick.shots(input, placed)));
            }
        }
    }

    /** Returns -1 if the placement is thrown away. */
    private int onZeroRing(int taken, int left, int cost) {
        return switch (this) {
            case ADDED_BELOW_A_CAP -> left <= cost ? left : -1;
            case ADDED_BELOW_APEACHS_HITS -> left < cost ? left : -1;
            case CUT_AT_A_CAP -> Math.min(left, cost);
            case CUT_AT_APEACHS_HITS -> Math.min(left, cost - 1);
            case FORBIDDEN, FORBIDDEN_AFTER_TAKING -> left == 0 ? taken : -1;
            case DROPPED, DROPPED_AFTER_TAKING -> taken;
            case STORED_AFTER_TAKING -> left;
            case STORED_IF_ANY_AFTER_TAKING -> left > 0 ? left : taken;
            default -> taken + left;
        };
    }

    /** Puts arrows on the rings from one on, in each way that takes no further ring of any value. */
    private void spread(Contest input, int[] shots, int ring, int left, List<Candidate> candidates) {
        if (left == 0) {
            candidates.add(new Candidate(shots, shots));
        } else if (ring <= ZERO_RING) {
            boolean isConceded = shots[ring] == 0 && ring < ZERO_RING;
            long room = isConceded ? input.hits(ring) : this == ANYWHERE ? left : Pick.cost(input, ring) - shots[ring];
            for (int more = 0; more <= Math.min(room, left); more++) {
                int[] next = shots.clone();
                next[ring] += more;
                spread(input, next, ring + 1, left - more, candidates);
            }
        }
    }
}
