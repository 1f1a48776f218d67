package dev.archery.internal.rank;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.internal.contest.Rules;
import dev.archery.internal.run.RingItems;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import java.util.BitSet;
import java.util.List;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The edge at which rankings of knapsacks become one of outcomes.
 *
 * <p>A set leaves out the lowest ring, which its spare arrows may take anyway. So there are two knapsacks: one sets aside the
 * arrows for that ring and gains it too, and one has all the arrows. Their rankings are merged. A set of the second that leaves
 * enough arrows for the lowest ring has been listed from the first already, and is skipped.
 */
public final class ContestRanking implements Spliterator<Outcome> {
    private final Contest contest;
    private final Function<Contest, Outcome> solver;
    private @Nullable Outcome best;
    private boolean hasListedTheBest;
    private List<Side> sides = List.of();

    /** Solves nothing yet. The best outcome is null unless it is known. */
    public ContestRanking(Contest contest, @Nullable Outcome best, Function<Contest, Outcome> solver) {
        this.contest = contest;
        this.best = best;
        this.solver = solver;
    }

    @Override
    public boolean tryAdvance(Consumer<? super Outcome> action) {
        best = best == null ? solver.apply(contest) : best;
        Outcome next = hasListedTheBest ? nextAfter(best) : best;
        hasListedTheBest = true;
        if (next != null) {
            action.accept(next);
        }
        return next != null;
    }

    private @Nullable Outcome nextAfter(Outcome first) {
        int lowest = contest.lowestRing();
        long besideLowest = contest.value(lowest) > 0 ? contest.arrows() - contest.hits(lowest) - 1 : -1;
        if (sides.isEmpty()) {
            boolean firstTakesLowest = besideLowest >= 0 && first.winner(lowest) == Outcome.Winner.RYAN;
            Side without = new Side(contest.arrows(), 0, firstTakesLowest ? null : first);
            sides = besideLowest < 0
                    ? List.of(without)
                    : List.of(
                            without,
                            new Side(besideLowest, Rules.gain(contest, lowest), firstTakesLowest ? first : null));
        }
        while (true) {
            Side leader = null;
            ItemSet top = null;
            for (Side side : sides) {
                ItemSet set = side.ranking.peek();
                // Of equal gains, the later side's set has more arrows on the lowest ring.
                if (set != null
                        && (leader == null || top == null || set.gain() + side.bonus >= top.gain() + leader.bonus)) {
                    leader = side;
                    top = set;
                }
            }
            if (leader == null || top == null) {
                return null;
            }
            leader.ranking.remove();
            if (leader.bonus > 0 || top.cost() > besideLowest) {
                return leader.rings.place(top);
            }
        }
    }

    /** A split would find outcomes ahead of their use. */
    @Override
    public @Nullable Spliterator<Outcome> trySplit() {
        return null;
    }

    @Override
    public long estimateSize() {
        return Long.MAX_VALUE;
    }

    @Override
    public int characteristics() {
        return ORDERED | DISTINCT | NONNULL;
    }

    private final class Side {
        final RingItems rings;
        final long bonus;
        final Lawler ranking;

        /** Takes the best outcome if that is one of this side's, and then leaves it out. */
        Side(long arrows, long bonus, @Nullable Outcome listed) {
            this.bonus = bonus;
            rings = RingItems.without(contest.lowestRing(), contest, arrows);
            Knapsack items = rings.items;
            ItemSet first = listed != null
                    ? rings.setOf(listed)
                    : items.setOf(new BitSet()).flip(bestOf(items.items(), arrows));
            ranking = new Lawler(items, first, this::bestOf);
            if (listed != null) {
                ranking.remove();
            }
        }

        /** The items make a contest of their own, with a last ring for the spare arrows. Its tie-break is ours. */
        private int[] bestOf(int[] items, long arrows) {
            long[] values = new long[items.length + 1];
            long[] hits = new long[items.length + 1];
            for (int index = 0; index < items.length; index++) {
                values[items.length - 1 - index] = contest.value(rings.ring(items[index]));
                hits[items.length - 1 - index] = contest.hits(rings.ring(items[index]));
            }
            Outcome outcome = solver.apply(Contest.of(values, hits, arrows));
            return IntStream.range(0, items.length)
                    .filter(index -> outcome.winner(items.length - 1 - index) == Outcome.Winner.RYAN)
                    .map(index -> items[index])
                    .toArray();
        }
    }
}
