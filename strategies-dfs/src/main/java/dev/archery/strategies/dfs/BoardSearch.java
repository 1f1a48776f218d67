package dev.archery.strategies.dfs;

import dev.archery.internal.Exact;
import dev.archery.internal.Guard;
import dev.archery.internal.Knapsack;

/** The search on any board. It goes through the items in ratio order, on a stack of its own so depth is no limit. */
final class BoardSearch {
    private final Knapsack items;
    private final int size;

    /** What all the items before a position cost and gain together. */
    private final long[] costBefore;

    private final long[] gainBefore;

    /**
     * Where to go on after conceding an item: past those right after it that cost no less and gain no more. Taking one
     * of them in its place would be worse, by the tie-break if by nothing else.
     */
    private final int[] afterConceding;

    private final Path path;

    /** The item that the last bound took a fraction of. The next bound's is rarely far from it. */
    private int partial;

    BoardSearch(Knapsack items) {
        this.items = items;
        size = Guard.reserve(items.size(), 2 * Long.BYTES + 3 * Integer.BYTES);
        items.sort(0, size);
        costBefore = new long[size + 1];
        gainBefore = new long[size + 1];
        for (int item = 0; item < size; item++) {
            costBefore[item + 1] = costBefore[item] + items.cost(item);
            gainBefore[item + 1] = gainBefore[item] + items.gain(item);
        }
        afterConceding = new int[size];
        for (int item = size - 1; item >= 0; item--) {
            int next = item + 1;
            while (next < size && items.dominates(item, next)) {
                next = afterConceding[next];
            }
            afterConceding[item] = next;
        }
        path = new Path(items);
    }

    void takeBest() {
        int next = 0;
        for (int steps = 0; ; steps++) {
            if ((steps & Guard.CHECK_EVERY) == 0) {
                Guard.checkInterrupt();
            }
            if (next < size && isPromising(next)) {
                while (next < size && fits(next)) {
                    path.take(next++);
                }
                path.keepIfBest();
                while (next < size && !fits(next)) {
                    next = afterConceding[next];
                }
            } else if (path.isEmpty()) {
                path.markBest();
                return;
            } else {
                next = afterConceding[path.giveBack()];
            }
        }
    }

    private boolean fits(int item) {
        return path.cost() + items.cost(item) <= items.arrows();
    }

    /** A path that can only equal the best is still followed, since it may win the tie. */
    private boolean isPromising(int next) {
        return couldReach(next, items.arrows(), path.bestGain() + items.gainStep())
                || couldReach(next, path.bestCost(), path.bestGain());
    }

    /**
     * The bound: spend the arrows on the items from {@code next} on in ratio order, with a fraction of the first that
     * does not fit. No choice of whole items gains more.
     */
    private boolean couldReach(int next, long arrows, long gain) {
        if (arrows < path.cost()) {
            return false;
        }
        long reach = costBefore[next] + arrows - path.cost();
        while (costBefore[partial] > reach) {
            partial--;
        }
        while (partial < size && costBefore[partial + 1] <= reach) {
            partial++;
        }
        long missing = gain - path.gain() - (gainBefore[partial] - gainBefore[next]);
        return partial == size
                ? missing <= 0
                : Exact.atLeast(reach - costBefore[partial], items.gain(partial), missing, items.cost(partial));
    }
}
