package dev.archery.internal;

import dev.archery.Contest;
import dev.archery.Outcome;

/**
 * Settles the one point in which a contest is more than a knapsack: spare arrows land on the lowest ring.
 *
 * <p>The knapsack prefers the cheaper of two sets with equal gain. But arrows spent to take the lowest ring are on the
 * lowest ring too, so a dearer set that takes it may win the tie. If the knapsack's best set leaves that ring out, the
 * best set that holds it is therefore found as well.
 */
final class SpareArrows {
    /** Two numbers and a flag in the knapsack, and the count of shots. */
    private static final int BYTES_FOR_A_RING = 3 * Long.BYTES + 1;

    private final Contest contest;
    private final Packer packer;
    private final int lowest;

    SpareArrows(Contest contest, Packer packer) {
        this.contest = contest;
        this.packer = packer;
        this.lowest = Rules.lowestRing(contest);
    }

    Outcome bestOutcome() {
        Guard.reserve(contest.rings(), BYTES_FOR_A_RING);
        Knapsack items = Knapsack.of(contest, contest.arrows(), -1);
        Greedy greedy = new Greedy(items);
        Placement best = place(items, greedy);
        long cost = contest.hits(lowest) + 1;
        if (contest.value(lowest) == 0
                || cost > contest.arrows()
                || best.shots(lowest) >= cost
                || !couldMatch(best, greedy, cost)) {
            return best;
        }
        Guard.reserve(contest.rings(), BYTES_FOR_A_RING);
        items = Knapsack.of(contest, contest.arrows() - cost, lowest);
        Placement withLowest = place(items, new Greedy(items));
        return Rules.compare(contest, withLowest, best) > 0 ? withLowest : best;
    }

    /** Returns whether a set that holds the lowest ring could gain as much as the best, by the greedy bound. */
    private boolean couldMatch(Placement best, Greedy greedy, long cost) {
        long bestGain = best.margin();
        for (int ring = 0; ring < contest.rings(); ring++) {
            bestGain -= Rules.margin(contest.value(ring), contest.hits(ring), 0);
        }
        long gain = Knapsack.gain(cost, contest.value(lowest));
        return greedy.couldGain(greedy.slack() - cost, bestGain - greedy.gain() - gain);
    }

    private Placement place(Knapsack items, Greedy greedy) {
        packer.takeBest(items, greedy);
        boolean[] taken = items.takenRings();
        long[] shots = new long[taken.length];
        long spare = contest.arrows();
        for (int ring = 0; ring < shots.length; ring++) {
            shots[ring] = (contest.hits(ring) + 1) * (taken[ring] ? 1 : 0);
            spare -= shots[ring];
        }
        shots[lowest] += spare;
        return ListedPlacement.score(contest, shots);
    }
}
