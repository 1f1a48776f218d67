package dev.archery.knapsack;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.internal.Exchange;
import dev.archery.internal.contest.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Solves a contest as a knapsack, and settles the one point in which the two differ: spare arrows land on the lowest ring.
 *
 * <p>The knapsack prefers the cheaper of two sets with equal gain. But arrows spent to take the lowest ring are on the
 * lowest ring too, so a costlier set that takes it may win the tie. If the knapsack's best set leaves that ring out, the
 * best set that holds it is therefore found as well.
 */
final class SpareArrows {
    private SpareArrows() {}

    static Outcome solve(Contest contest, KnapsackStrategy strategy, Progress progress) {
        RingItems all = new RingItems(contest, contest.arrows(), -1);
        int lowest = contest.lowestRing();
        ItemSet set = Incumbent.search(all.items, strategy, new Reporter(all, lowest, progress));
        Outcome best = all.place(set, lowest);
        long cost = contest.hits(lowest) + 1;
        if (contest.value(lowest) == 0 || cost > contest.arrows() || best.winner(lowest) == Outcome.Winner.RYAN) {
            return best;
        }
        RingItems others = new RingItems(contest, contest.arrows() - cost, lowest);
        if (!strategy.isExact() || others.items.bound() + Rules.gain(contest, lowest) < set.gain()) {
            return best;
        }
        // The margin is settled by now, so there is nothing more to report than that.
        ItemSet rest = Incumbent.search(others.items, strategy, (own, bound) -> {
            progress.report(best, best.margin());
            return own;
        });
        Outcome withLowest = others.place(rest, lowest);
        return contest.ordering().compare(withLowest, best) > 0 ? withLowest : best;
    }

    /** Translates between sets and outcomes, but only when one of them has changed. */
    private static final class Reporter implements Exchange<ItemSet> {
        private final RingItems rings;
        private final int lowest;
        private final Progress progress;
        private @Nullable ItemSet lastSet;
        private @Nullable Outcome lastOutcome;

        Reporter(RingItems rings, int lowest, Progress progress) {
            this.rings = rings;
            this.lowest = lowest;
            this.progress = progress;
        }

        @Override
        public ItemSet report(ItemSet best, long bound) {
            Outcome own = lastOutcome != null && best.equals(lastSet) ? lastOutcome : rings.place(best, lowest);
            Outcome shared = progress.report(own, rings.baseline + bound);
            lastSet = shared.margin() > own.margin() ? rings.setOf(shared) : best;
            lastOutcome = shared.margin() > own.margin() ? shared : own;
            return lastSet;
        }
    }
}
