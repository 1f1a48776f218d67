package dev.archery.internal.rank;

import dev.archery.Contest;
import dev.archery.internal.contest.Rules;
import dev.archery.internal.run.RingItems;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.Products;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Bounds parts by a Lagrangian relaxation, in constant time each.
 *
 * <p>Give an unspent arrow a worth, the multiplier. Taking a ring then changes the margin plus the worth of the unspent
 * arrows by just the ring's reduced cost. So no set of a part improves on its parent by more than the flip that defines the
 * part, plus each later flip that pays. That holds for any multiplier, and every sum here is rounded up.
 */
final class PartRelaxation {
    /** More than the relative error of a few operations, and than that of adding up a million positive numbers. */
    private static final double ERROR_OF_A_TERM = 0x1p-50;

    private static final double ROUNDED_UP = 1 + 0x1p-30;

    /** No two margins are further apart. */
    private static final double LARGEST_DROP = 4e18;

    private final Contest contest;
    private final double multiplier;

    /** Any two margins differ by a multiple of this. */
    private final long step;

    PartRelaxation(Contest contest) {
        this.contest = contest;
        Knapsack items = RingItems.of(contest).items;
        multiplier = items.breakItem() < 0 ? 0 : (double) items.gain(items.breakItem()) / items.cost(items.breakItem());
        step = Products.commonDivisor(contest.rings(), ring -> Rules.gain(contest, ring));
    }

    double reducedCost(int ring) {
        return Rules.gain(contest, ring) - worthOfItsArrows(ring);
    }

    IntPredicate hasReducedCostUpTo(double limit) {
        return ring -> Math.abs(reducedCost(ring)) - error(ring) <= limit;
    }

    double worthOfFlipping(int ring, boolean isTaken) {
        return (isTaken ? -reducedCost(ring) : reducedCost(ring)) + error(ring);
    }

    private double worthOfItsArrows(int ring) {
        return multiplier * (double) (contest.hits(ring) + 1);
    }

    private double error(int ring) {
        return ERROR_OF_A_TERM * (Rules.gain(contest, ring) + worthOfItsArrows(ring));
    }

    /** Splits what is left of a choice's part without it: there is a part for each place that can be the first to differ. */
    List<Part> split(Choice choice, Branching branching) {
        int lowest = branching.lowest;
        long costOfLowest = contest.value(lowest) > 0 ? branching.cost(lowest) : 0;
        boolean hasLowest = choice.spare() >= costOfLowest;
        double room = multiplier * (double) (choice.spare() - (hasLowest ? costOfLowest : 0));
        double flipOfLowest = costOfLowest > 0 ? worthOfFlipping(lowest, hasLowest) : 0;
        long freeArrows = choice.spare();
        List<Part> parts = new ArrayList<>();
        for (int place = branching.rings.length - 1; place >= choice.firstFree(); place--) {
            int ring = branching.rings[place];
            boolean isTaken = choice.taken().get(place);
            double flip = worthOfFlipping(ring, isTaken);
            if (isTaken || branching.cost(ring) <= freeArrows) {
                boolean isInCore = place >= branching.firstOfTheCore;
                double most = room * ROUNDED_UP + flip;
                Part with = bound(choice, place, isInCore, most + (hasLowest ? 0 : flipOfLowest), costOfLowest);
                Part without = costOfLowest == 0
                        ? with
                        : bound(choice, place, isInCore, most + (hasLowest ? flipOfLowest : 0), 0);
                parts.add(with.compareTo(without) <= 0 ? with : without);
            }
            room += Math.max(0, flip);
            freeArrows += isTaken ? branching.cost(ring) : 0;
        }
        return parts;
    }

    /** Takes the most that the change in margin and the worth of the unspent arrows can add up to. */
    private Part bound(Choice parent, int flipped, boolean isInCore, double most, long spentOnLowest) {
        long change = Math.min(0, Math.floorDiv((long) Math.floor(Math.max(most, -LARGEST_DROP)), step) * step);
        double unspent =
                multiplier == 0 ? Double.POSITIVE_INFINITY : (most - (double) change) / multiplier * ROUNDED_UP;
        long spare = (long) Math.min(unspent, Rules.MAX_ARROWS) + spentOnLowest;
        if (change == 0) {
            // A tie that took a further ring of the core would beat the parent, which is the best of them all.
            boolean mayTie = !isInCore || parent.taken().get(flipped);
            spare = Math.min(spare, parent.spare() - (mayTie ? 0 : 1));
        }
        return new Part(parent, flipped, isInCore, parent.margin() + change, spare);
    }
}
