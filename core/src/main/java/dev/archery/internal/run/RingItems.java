package dev.archery.internal.run;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.internal.MemoryAccount;
import dev.archery.internal.contest.ListedPlacement;
import dev.archery.internal.contest.Rules;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A contest and the knapsack of its rings, with the way between outcomes and sets. */
public final class RingItems {
    private record Placed(ItemSet set, Outcome outcome) {}

    public final Knapsack items;
    private final Contest contest;
    private final int[] ringOfItem;
    private final int lowest;

    /** The margin if Ryan takes no ring. */
    private final long baseline;

    /** Most reports repeat the last, and converting is a pass over the board. Threads may race to replace this. */
    private @Nullable Placed last;

    private RingItems(Contest contest, Knapsack items, int[] ringOfItem, long baseline) {
        this.contest = contest;
        this.items = items;
        this.ringOfItem = ringOfItem;
        this.baseline = baseline;
        lowest = contest.lowestRing();
    }

    /** The items are the rings that are worth something and affordable. */
    public static RingItems of(Contest contest) {
        return without(-1, contest, contest.arrows());
    }

    /** Leaves out one ring, and has fewer arrows for the others. */
    public static RingItems without(int leftOut, Contest contest, long arrows) {
        try {
            long[] costs = new long[contest.rings()];
            long[] gains = new long[costs.length];
            int[] rings = new int[costs.length];
            int count = 0;
            long apeach = 0;
            // Backward, so that among rings of equal value the lower ring gets the lower number.
            for (int ring = costs.length - 1; ring >= 0; ring--) {
                long cost = contest.hits(ring) + 1;
                long value = contest.value(ring);
                long atStake = cost > 1 ? value : 0;
                apeach += atStake;
                if (value > 0 && cost <= arrows && ring != leftOut) {
                    costs[count] = cost;
                    gains[count] = value + atStake;
                    rings[count++] = ring;
                }
            }
            return new RingItems(contest, Knapsack.of(costs, gains, count, arrows, true), rings, -apeach);
        } catch (OutOfMemoryError e) {
            throw MemoryAccount.exhausted();
        }
    }

    /** Takes a packing's items and their {@link ItemContest}. */
    static RingItems ofPacking(Contest contest, Knapsack items) {
        long atStake = Arrays.stream(items.items())
                .mapToLong(item -> items.cost(item) > 1 ? items.gain(item) : 0)
                .sum();
        return new RingItems(contest, items, items.items(), -atStake);
    }

    public int ring(int item) {
        return ringOfItem[item];
    }

    /** In a packing's contest, a ring gains twice its item's profit. */
    long margin(long gain) {
        return baseline + (items.breaksTies() ? gain : 2 * gain);
    }

    /** Turns a strategy's bound on the margin, which may be any number, into one on the gain. */
    long maxGain(long margin) {
        long gain = Math.max(margin(-1), Math.min(margin, margin(items.totalGain()))) - baseline;
        return items.breaksTies() ? gain : gain >> 1;
    }

    /** Takes a set's rings with the fewest arrows, and puts the rest on the lowest ring. */
    public Outcome place(ItemSet set) {
        Placed known = last;
        if (known != null && known.set.equals(set)) {
            return known.outcome;
        }
        long[] shots = new long[contest.rings()];
        set.forEach(item -> shots[ringOfItem[item]] = items.cost(item));
        boolean holdsLowest = shots[lowest] > 0;
        shots[lowest] += contest.arrows() - set.cost();
        boolean sparesTakeLowest = !holdsLowest && shots[lowest] > contest.hits(lowest);
        long margin = margin(set.gain()) + (sparesTakeLowest ? Rules.gain(contest, lowest) : 0);
        Outcome outcome = new ListedPlacement(contest, margin, shots);
        last = new Placed(set, outcome);
        return outcome;
    }

    /** Placing that set next gives this very outcome back, wherever it has put its spare arrows. */
    @SuppressWarnings("ReferenceEquality") // Comparing outcomes is a pass over the board.
    public ItemSet setOf(Outcome outcome) {
        Placed known = last;
        if (known != null && known.outcome == outcome) {
            return known.set;
        }
        BitSet taken = new BitSet(items.size());
        for (int item = 0; item < items.size(); item++) {
            taken.set(item, outcome.winner(ringOfItem[item]) == Outcome.Winner.RYAN);
        }
        ItemSet set = items.setOf(taken);
        last = new Placed(set, outcome);
        return set;
    }

    /**
     * Settles the one point in which a contest differs from its knapsack. The knapsack prefers the cheaper of two sets with
     * equal gain. But arrows spent to take the lowest ring are on the lowest ring too, so a costlier set that takes it may win
     * the tie. Given the best set, this returns the knapsack of the sets that take that ring, or null if none of them can win.
     */
    @Nullable
    RingItems withLowestTaken(ItemSet best) {
        long cost = contest.hits(lowest) + 1;
        if (contest.value(lowest) == 0
                || cost > contest.arrows()
                || place(best).winner(lowest) == Outcome.Winner.RYAN) {
            return null;
        }
        RingItems others = without(lowest, contest, contest.arrows() - cost);
        return others.items.bound() + Rules.gain(contest, lowest) < best.gain() ? null : others;
    }

    /** Returns the outcome of a set if that beats a rival, and otherwise the rival. */
    @SuppressWarnings("ReferenceEquality") // Comparing outcomes is a pass over the board.
    Outcome placeIfBetter(ItemSet set, Outcome rival) {
        Outcome own = place(set);
        return own != rival && contest.ordering().compare(own, rival) > 0 ? own : rival;
    }
}
