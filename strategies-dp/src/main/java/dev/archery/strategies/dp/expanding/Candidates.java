package dev.archery.strategies.dp.expanding;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Knapsack;
import dev.archery.strategies.dp.bound.Relaxation;
import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.search.Ints;
import java.util.Arrays;

/**
 * Hands out a subproblem's open items by ascending reduced cost. It sorts them a batch at a time: by the time that the first is
 * used up, the gap has usually shrunk so far that few others are ever sorted.
 */
public final class Candidates {
    static final int NONE = -1;

    private static final int FIRST_BATCH = 32;
    private static final int GROWTH = 6;

    /** The first pass over the open items sets aside one item in this many. Usually no other pass is needed. */
    private static final int FIRST_POOL = 16;

    private static final double[] NO_RATES = {};

    private final Subproblem problem;
    private final Relaxation relaxation;
    private final Knapsack items;

    /** The items without a reduced cost, by ascending rank. */
    private final int[] free;

    /** Holds all items that are yet to be in a batch, up to a reduced cost. */
    private int[] pool;

    private double pooled = Double.POSITIVE_INFINITY;

    /** Every item with a reduced cost up to this has been in a batch. */
    private double batched = -1;

    private int[] batch = {};
    private int next;
    private int end;
    private int batchSize;

    /** For each index in the batch, the two results of {@link #minRate}. It is empty until they are asked for. */
    private double[] rates = NO_RATES;

    private int neverTaken = NONE;
    private int neverGiven = NONE;

    public Candidates(Subproblem problem) {
        this.problem = problem;
        relaxation = problem.relaxation;
        items = problem.items;
        pool = problem.open;
        batchSize = FIRST_BATCH + pool.length / 1_000;
        double gap = problem.gap();
        if (pool.length > FIRST_POOL * FIRST_BATCH) {
            pooled = Math.min(gap, reducedCostAfter(2 * FIRST_BATCH + pool.length / FIRST_POOL));
            pool = relaxation.within(pool, batched, pooled);
        }
        refill(gap);
        int count = batched == 0 ? batch.length : 0;
        while (count < batch.length && relaxation.reducedCost(batch[count]) == 0) {
            count++;
        }
        free = count > 1 ? items.sorted(Arrays.copyOf(batch, count), items::rank) : Arrays.copyOf(batch, count);
    }

    public int[] free() {
        return free;
    }

    /**
     * Orders the free items as the tie-break would flip them: taking the smallest ranks and giving back the largest. The
     * two kinds alternate, which keeps the costs of the sets near the start's cost. A packing gives back the smallest too,
     * since small flips leave the fewest holes between those costs.
     */
    void orderFreeItems() {
        int take = 0;
        int stride = items.breaksTies() ? -1 : 1;
        int give = stride < 0 ? free.length - 1 : 0;
        for (int index = 0; index < free.length; ) {
            while (take < free.length && problem.start.holds(free[take])) {
                take++;
            }
            if (take < free.length) {
                batch[index++] = free[take++];
            }
            while (give >= 0 && give < free.length && !problem.start.holds(free[give])) {
                give += stride;
            }
            if (give >= 0 && give < free.length) {
                batch[index++] = free[give];
                give += stride;
            }
        }
    }

    /** Returns the next item that could be worth flipping, without handing it out. */
    int peek(double gap) {
        while (true) {
            for (; next < batch.length; next++) {
                if (!isDominated(batch[next])) {
                    return relaxation.reducedCost(batch[next]) <= gap ? batch[next] : NONE;
                }
            }
            if (batched >= gap) {
                return NONE;
            }
            refill(gap);
        }
    }

    /** Hands out the item that {@link #peek} has returned. */
    int take() {
        return batch[next++];
    }

    /** Puts all items within the gap in one batch, so that they can be handed out from both ends. */
    void sortAll(double gap) {
        if (batched < gap) {
            poolUpTo(gap);
            Ints all = new Ints();
            all.addAll(Arrays.copyOfRange(batch, next, end));
            all.addAll(sorted(pool));
            begin(all.toArray(), gap);
        }
    }

    /** Returns the last item that is yet to be handed out, after {@link #sortAll}. */
    int peekLast(double gap) {
        while (end > next && (relaxation.reducedCost(batch[end - 1]) > gap || isDominated(batch[end - 1]))) {
            end--;
        }
        return end > next ? batch[end - 1] : NONE;
    }

    /** Hands out the item that {@link #peekLast} has returned. {@link #peek} still sees it. */
    int takeLast() {
        return batch[--end];
    }

    /** Returns how many items {@link #waiting} would have to look at. */
    int maxWaiting(double gap) {
        return end - next + (batched >= gap ? 0 : pooled >= gap ? pool.length : problem.open.length);
    }

    /** Returns the items that are yet to be handed out and within the gap, in no order. */
    int[] waiting(double gap) {
        Ints found = new Ints();
        for (int i = next; i < end && relaxation.reducedCost(batch[i]) <= gap; i++) {
            found.add(batch[i]);
        }
        if (batched < gap) {
            poolUpTo(gap);
            found.addAll(pool);
        }
        return found.toArray();
    }

    /**
     * Returns the least reduced cost per unit of cost among the items that {@link #peek} has yet to pass, of those that
     * would be given back or of those that would be taken.
     */
    double minRate(boolean isGiven, double gap) {
        if (pooled < gap) {
            return 0;
        }
        if (rates.length == 0) {
            rates = new double[Guard.reserve(2L * batch.length + 2, Double.BYTES)];
            Arrays.fill(rates, Double.POSITIVE_INFINITY);
            for (int item : pool) {
                if (relaxation.reducedCost(item) > batched) {
                    lowerRate(batch.length, item);
                }
            }
            for (int index = batch.length - 1; index >= next; index--) {
                rates[2 * index] = rates[2 * index + 2];
                rates[2 * index + 1] = rates[2 * index + 3];
                lowerRate(index, batch[index]);
            }
        }
        return rates[2 * next + (isGiven ? 1 : 0)];
    }

    private void lowerRate(int index, int item) {
        int slot = 2 * index + (problem.start.holds(item) ? 1 : 0);
        double rate = relaxation.reducedCost(item) / items.cost(item);
        rates[slot] = rate < rates[slot] ? rate : rates[slot];
    }

    /**
     * Notes that no state was worth flipping an item in. Then none is worth flipping a later item that is no better in
     * cost or gain, so such items are skipped.
     */
    void neverFlipped(int item) {
        if (problem.start.holds(item)) {
            neverGiven = item;
        } else {
            neverTaken = item;
        }
    }

    private boolean isDominated(int item) {
        return problem.start.holds(item)
                ? neverGiven != NONE && items.dominates(item, neverGiven)
                : neverTaken != NONE && items.dominates(neverTaken, item);
    }

    private void refill(double gap) {
        // After the first batch the gap has shrunk, and most items need never be looked at again.
        if (batched >= 0) {
            poolUpTo(batched < pooled ? Math.min(gap, pooled) : gap);
        }
        double limit = Math.min(Math.min(gap, pooled), reducedCostAfter(batchSize));
        int[] some = limit == pooled ? pool : relaxation.within(pool, batched, limit);
        // Free items get their order later.
        begin(limit == 0 ? some : sorted(some), limit);
        batchSize = (int) Math.min((long) GROWTH * batchSize, problem.open.length);
    }

    private void poolUpTo(double limit) {
        pool = relaxation.within(limit <= pooled ? pool : problem.open, batched, limit);
        pooled = limit;
        rates = NO_RATES;
    }

    private void begin(int[] sorted, double limit) {
        batch = sorted;
        next = 0;
        end = sorted.length;
        batched = limit;
    }

    /**
     * Of items with one reduced cost, the lower numbers come first. But twins are given back by descending rank.
     */
    private int[] sorted(int[] some) {
        int[] sorted = items.sorted(some, item -> Double.doubleToRawLongBits(relaxation.reducedCost(item)));
        for (int from = 0, to; from < sorted.length; from = to) {
            double reducedCost = relaxation.reducedCost(sorted[from]);
            for (to = from + 1; to < sorted.length && relaxation.reducedCost(sorted[to]) == reducedCost; ) {
                to++;
            }
            if (to - from > 1 && reducedCost > 0) {
                int[] run = items.sorted(
                        Arrays.copyOfRange(sorted, from, to), item -> problem.start.holds(item) ? -item : item);
                System.arraycopy(run, 0, sorted, from, run.length);
            }
        }
        return sorted;
    }

    /**
     * Returns a reduced cost that about {@code count} items of the pool do not exceed. Among one item in every {@code k}, the
     * second least has about {@code 2k} items below it.
     */
    private double reducedCostAfter(int count) {
        double min = Double.POSITIVE_INFINITY;
        double second = Double.POSITIVE_INFINITY;
        for (int i = 0; i < pool.length && count < pool.length; i += count / 2) {
            double reducedCost = relaxation.reducedCost(pool[i]);
            if (reducedCost < second && reducedCost > batched) {
                second = Math.max(min, reducedCost);
                min = Math.min(min, reducedCost);
            }
        }
        return second;
    }
}
