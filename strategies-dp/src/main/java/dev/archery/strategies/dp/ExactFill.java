package dev.archery.strategies.dp;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.Products;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The best choice among a core's free items, between which no bound can decide. Their gain is a straight line in their
 * cost, so the best choice spends most arrows and then holds the lowest rings. Where rings have a price, it also has as
 * many of them as the base. The search can be paused.
 *
 * <p>On a rising line the lower ring is the cheaper one, which {@link Picks} relies on. Only the rings that Apeach did
 * not hit are out of that order. They are all alike, so each number of them is tried, from the most down.
 */
final class ExactFill {
    private final Core core;
    private final int[] free;
    private final int[] hit;
    private final int[] unhit;
    private final long[] costs;
    private final long[] costBefore;
    private final long unit;

    /** The arrows and the count that the start set has for the free items. */
    private final long room;

    private final int held;

    private int unhitTaken;
    private @Nullable Picks picks;
    private @Nullable ItemSet best;
    private long bestSpent;

    private ExactFill(Core core, int[] free, int unhitCount, Goal goal) {
        this.core = core;
        this.free = free;
        unhit = new int[unhitCount];
        hit = new int[Guard.reserve(free.length - unhitCount, 4 * Long.BYTES)];
        costs = new long[hit.length];
        costBefore = new long[hit.length + 1];
        int count = 0;
        long arrows = goal.mostCost() - core.start.cost();
        int place = 0;
        for (int item : free) {
            long cost = core.items.cost(item);
            if (cost == 1) {
                unhit[unhitTaken++] = item;
            } else {
                hit[place] = item;
                costs[place] = cost;
                costBefore[place + 1] = costBefore[place] + cost;
                place++;
            }
            count += core.start.holds(item) ? 1 : 0;
            arrows += core.start.holds(item) ? cost : 0;
        }
        held = count;
        room = arrows;
        unit = Products.commonDivisor(costs.length, i -> costs[i]);
    }

    /** Takes the free items from the lowest ring up. Returns null unless they lie exactly on one rising line. */
    static @Nullable ExactFill of(Core core, int[] free, Goal goal) {
        Knapsack items = core.items;
        // Without a price for a ring, the line goes through the origin.
        long fromCost = core.prices.perRing == 0 ? 0 : items.cost(free[0]);
        long fromGain = core.prices.perRing == 0 ? 0 : items.gain(free[0]);
        long run = 0;
        long rise = 0;
        int unhit = 0;
        for (int item : free) {
            long moreCost = items.cost(item) - fromCost;
            long moreGain = items.gain(item) - fromGain;
            if (Products.compare(moreGain, run, moreCost, rise) != 0) {
                return null;
            }
            if (run == 0 && rise == 0) {
                run = moreCost;
                rise = moreGain;
            }
            unhit += items.cost(item) == 1 ? 1 : 0;
        }
        return Long.signum(run) * Long.signum(rise) > 0 ? new ExactFill(core, free, unhit, goal) : null;
    }

    /** Goes on for about so many steps, and returns whether the best so far is known to be the best. */
    boolean advance(long steps, Incumbent incumbent) {
        for (long left = steps; unhitTaken >= 0 && left > 0; left -= costs.length / 8 + 1) {
            Picks current = picks != null ? picks : begin();
            boolean ended = current.advance(left + 2L * costs.length, incumbent);
            current.takeNewBest().ifPresent(this::offer);
            if (!ended) {
                return false;
            }
            picks = null;
            unhitTaken = isPlainlyTheBest() ? -1 : unhitTaken - 1;
        }
        return unhitTaken < 0;
    }

    Optional<ItemSet> bestSoFar() {
        return Optional.ofNullable(best);
    }

    private Picks begin() {
        long arrows = room - unhitTaken;
        OptionalInt count = core.prices.perRing == 0 ? OptionalInt.empty() : OptionalInt.of(held - unhitTaken);
        picks = new Picks(costs, costBefore, count, bestSpent - unhitTaken, arrows - Math.floorMod(arrows, unit));
        return picks;
    }

    /** Fewer unhit rings cannot help a set that spends all arrows, and holds every ring up to the last unhit one. */
    private boolean isPlainlyTheBest() {
        if (best == null || bestSpent < room || unhit.length == 0) {
            return false;
        }
        for (int place = 0; best.holds(free[place]); place++) {
            if (free[place] == unhit[unhit.length - 1]) {
                return true;
            }
        }
        return false;
    }

    private void offer(int[] places) {
        int[] flipped = new int[free.length];
        int flips = 0;
        long spent = unhitTaken;
        for (int place = 0, next = 0; place < hit.length; place++) {
            boolean picked = next < places.length && places[next] == place;
            next += picked ? 1 : 0;
            spent += picked ? costs[place] : 0;
            if (picked != core.start.holds(hit[place])) {
                flipped[flips++] = hit[place];
            }
        }
        for (int i = 0; i < unhit.length; i++) {
            if ((i < unhitTaken) != core.start.holds(unhit[i])) {
                flipped[flips++] = unhit[i];
            }
        }
        ItemSet set = core.start.flip(Arrays.copyOf(flipped, flips));
        if (best == null || set.isBetterThan(best)) {
            best = set;
            bestSpent = spent;
        }
    }
}
