package dev.archery.internal.run;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.RatioOrder;
import java.util.BitSet;
import java.util.stream.IntStream;

/** What any attempt has without a search: the greedy bound, and the items that fit when taken in ratio order. */
final class FirstFit implements KnapsackStrategy {
    static final String ID = "first-fit";

    private FirstFit() {}

    /** Works on an interrupted thread too, and leaves its flag as it was. */
    static void report(Contest contest, Progress progress) {
        long[] shots = new long[contest.rings()];
        shots[0] = contest.arrows();
        progress.report(
                contest.score(shots),
                IntStream.range(0, shots.length).mapToLong(contest::value).sum());
        boolean interrupted = Thread.interrupted();
        try {
            Outcome best = new FirstFit().search(contest, progress);
            progress.report(best, best.margin());
        } catch (GaveUpException e) {
            // It has reported its set on the way out. If memory was too short even for that, the first report stands.
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public String id() {
        return ID;
    }

    /** Fills up twice, since one large break item may be worth more than all that come before it. */
    @Override
    public ItemSet pack(Knapsack items, Incumbent incumbent) {
        RatioOrder order = items.ratioOrder();
        for (int first : new int[] {order.item(0), items.breakItem()}) {
            BitSet taken = new BitSet(items.size());
            taken.set(first);
            long left = items.arrows() - items.cost(first);
            for (int place = 0; place < items.size(); place++) {
                int item = order.item(place);
                if (item != first && items.cost(item) <= left) {
                    taken.set(item);
                    left -= items.cost(item);
                }
            }
            incumbent.offer(items.setOf(taken));
        }
        throw new GaveUpException(Reason.TIMEOUT, "there is no time to search");
    }
}
