package dev.archery.strategies.dp;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Knapsack;
import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.search.Ints;
import dev.archery.strategies.dp.search.Search;

/**
 * The textbook table, with an entry for each open item and each number of arrows. It needs no bound, so no board can
 * make it slower than its size.
 *
 * <p>Items join from the highest ring down. Each is then the lowest ring so far, and so is taken wherever that ties.
 */
final class BellmanTable implements Search {
    private final Subproblem problem;

    BellmanTable(Subproblem problem) {
        this.problem = problem;
    }

    private static long room(Subproblem problem) {
        return problem.items.arrows() - problem.startWithout(problem.open).cost();
    }

    static long entries(Subproblem problem) {
        return problem.open.length * (room(problem) + 1);
    }

    /** Returns whether a row of gains, and a bit for each entry, take at most half of the heap. */
    static boolean isFeasible(Subproblem problem) {
        double bytes = (room(problem) + 1.0) * (Long.BYTES + problem.open.length / (double) Byte.SIZE);
        return bytes <= Math.min(Runtime.getRuntime().maxMemory() / 2, Integer.MAX_VALUE);
    }

    /**
     * It is never paused. Its time is known, so it can be {@code Deferred} until that much has been spent on others.
     */
    @Override
    public Status advance(long steps) {
        Knapsack items = problem.items;
        int[] order = items.sorted(problem.open, item -> -items.rank(item));
        int room = Guard.reserve(room(problem) + 1, Long.BYTES + order.length / Byte.SIZE) - 1;
        long[] best = new long[room + 1];
        long[][] takes = new long[order.length][];
        for (int i = 0; i < order.length; i++) {
            takes[i] = add(items.cost(order[i]), items.gain(order[i]), best);
            problem.incumbent.step(room / 4 + 1);
        }
        // The gains are those of up to so many arrows, so the first that is as good as the last is the cheapest.
        int arrows = room;
        while (arrows > 0 && best[arrows - 1] == best[room]) {
            arrows--;
        }
        Ints taken = new Ints();
        for (int i = order.length - 1; i >= 0; i--) {
            if ((takes[i][arrows / Long.SIZE] >>> arrows & 1) != 0) {
                taken.add(order[i]);
                arrows -= (int) items.cost(order[i]);
            }
        }
        problem.incumbent.offer(problem.startWithout(order).flip(taken.toArray()));
        return Status.SOLVED;
    }

    /** Adds an item to the row, and returns a bit for each number of arrows at which it is taken. */
    private static long[] add(long cost, long gain, long[] best) {
        long[] takes = new long[best.length / Long.SIZE + 1];
        int shift = (int) Math.min(cost, best.length);
        for (int top = best.length - 1; top >= shift; ) {
            int bottom = Math.max(shift, top - top % Long.SIZE);
            long bits = 0;
            // Without a branch, which could not be predicted: "worse" is all ones if taking the item loses.
            for (int arrows = top; arrows >= bottom; arrows--) {
                long better = best[arrows - shift] + gain - best[arrows];
                long worse = better >> 63;
                best[arrows] += better & ~worse;
                bits = 2 * bits + 1 + worse;
            }
            takes[top / Long.SIZE] = bits << bottom;
            top = bottom - 1;
        }
        return takes;
    }
}
