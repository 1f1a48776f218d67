package dev.archery.knapsack;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.internal.contest.Placement;
import dev.archery.internal.contest.Rules;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The way from a contest to a knapsack and back. It settles the one point in which the two differ: spare arrows land
 * on the lowest ring.
 *
 * <p>The knapsack prefers the cheaper of two sets with equal gain. But arrows spent to take the lowest ring are on the
 * lowest ring too, so a costlier set that takes it may win the tie. If the knapsack's best set leaves that ring out, the
 * best set that holds it is therefore found as well.
 */
final class SpareArrows {
    private final Contest contest;
    private final KnapsackStrategy strategy;
    private final Progress progress;
    private final Knapsack items;
    private final int lowest;

    private SpareArrows(Contest contest, KnapsackStrategy strategy, Progress progress) {
        this.contest = contest;
        this.strategy = strategy;
        this.progress = progress;
        items = new Knapsack(contest, contest.arrows(), -1);
        lowest = items.lowestRing;
    }

    static Outcome solve(Contest contest, KnapsackStrategy strategy, Progress progress) {
        try {
            return HeapShare.during(() -> new SpareArrows(contest, strategy, progress).bestOutcome());
        } catch (OutOfMemoryError e) {
            // Searches reserve their memory first, but another thread can take it in between.
            throw Guard.outOfMemory();
        }
    }

    private Outcome bestOutcome() {
        ItemSet set = pack(items, new Reporter());
        Placement best = place(set);
        long cost = contest.hits(lowest) + 1;
        if (contest.value(lowest) == 0 || cost > contest.arrows() || best.shots(lowest) >= cost) {
            return best;
        }
        Knapsack others = new Knapsack(contest, contest.arrows() - cost, lowest);
        if (others.bound() + Rules.gain(contest, lowest) < set.gain()) {
            return best;
        }
        // The margin is settled by now, so there is nothing more to report than that.
        Outcome withLowest = place(pack(others, (own, bound) -> {
            progress.report(best, best.margin());
            return own;
        }));
        return contest.ordering().compare(withLowest, best) > 0 ? withLowest : best;
    }

    private ItemSet pack(Knapsack knapsack, Incumbent.Listener listener) {
        ItemSet greedy = knapsack.greedy();
        if (knapsack.bound() == greedy.gain()) {
            // No set gains more, none gains as much for less, and ratio order has put the lower rings first.
            return greedy;
        }
        Incumbent incumbent = new Incumbent(knapsack, listener);
        try {
            ItemSet set = strategy.pack(knapsack, incumbent);
            incumbent.finish(set);
            if (!incumbent.best().equals(set)) {
                throw new IllegalStateException("strategy '" + strategy.id() + "' is wrong: pack returned " + set
                        + ", which is not the best set for " + knapsack.arrows() + " arrows");
            }
            return set;
        } catch (GaveUpException | OutOfMemoryError e) {
            incumbent.report();
            throw e;
        }
    }

    private Placement place(ItemSet set) {
        long[] shots = set.shots(contest.rings());
        boolean holdsLowest = shots[lowest] > 0;
        shots[lowest] += contest.arrows() - set.cost();
        boolean sparesTakeLowest = !holdsLowest && shots[lowest] > contest.hits(lowest);
        long margin = items.baseline + set.gain() + (sparesTakeLowest ? Rules.gain(contest, lowest) : 0);
        return Placement.of(contest, margin, shots);
    }

    /** Translates between sets and outcomes, but only when one of them has changed. */
    private final class Reporter implements Incumbent.Listener {
        private @Nullable ItemSet lastSet;
        private @Nullable Outcome lastOutcome;

        @Override
        public ItemSet exchange(ItemSet best, long bound) {
            Outcome own = lastOutcome != null && best.equals(lastSet) ? lastOutcome : place(best);
            Outcome shared = progress.report(own, items.baseline + bound);
            lastSet = shared.margin() > own.margin() ? setOf(shared.shots()) : best;
            lastOutcome = shared.margin() > own.margin() ? shared : own;
            return lastSet;
        }

        private ItemSet setOf(long[] shots) {
            BitSet taken = new BitSet(items.size());
            for (int item = 0; item < items.size(); item++) {
                taken.set(item, shots[items.ring(item)] >= items.cost(item));
            }
            return items.setOf(taken);
        }
    }
}
