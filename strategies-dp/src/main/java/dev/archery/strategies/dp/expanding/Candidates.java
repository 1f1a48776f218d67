package dev.archery.strategies.dp.expanding;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.Products;
import dev.archery.strategies.dp.bound.Relaxation;
import dev.archery.strategies.dp.bound.Subproblem;
import java.util.Arrays;

/**
 * Hands out a subproblem's open items by ascending reduced cost, from a binary heap. At first that holds only a few of them: by
 * the time that they are used up, the gap has usually shrunk so far that the others are not needed.
 *
 * <p>A <em>key</em> in the heap is the high bits of a reduced cost, which sort as the number does, and the item in the low bits.
 * A free item's key is only its turn among those.
 */
public final class Candidates {
    static final int NONE = -1;

    /** The heap begins with about this many items, and one more for each {@link #FIRST_SHARE}. */
    private static final int FIRST_ITEMS = 48;

    private static final int FIRST_SHARE = 32;
    private static final int LOW_BITS = (1 << 24) - 1;

    /** A prime, whose multiples visit all of a list in a scattered order. */
    private static final long STRIDE = 2_654_435_761L;

    /**
     * What is known of the items that are yet to be handed out.
     *
     * @param count how many are within the gap
     * @param toFill the least reduced cost for each unit of cost, among those that would be taken, or of leaving it unused
     * @param toShed the same among those that would be given back
     */
    record Survey(int count, double toFill, double toShed) {}

    private final Subproblem problem;
    private final Relaxation relaxation;
    private final Knapsack items;

    /** The items without a reduced cost, by ascending rank, and in the order in which they are handed out. */
    private final int[] free;

    private int[] turns;

    /** The largest {@code long} follows the last key. */
    private long[] heap = {};

    private int size;

    /** Every item with a reduced cost up to this has been in the heap. */
    private double pooled = -1;

    /** The keys in ascending order, of which those from {@link #end} on have been handed out from the back. */
    private long[] sorted = heap;

    private int end;
    private long samples;
    private int neverTaken = NONE;
    private int neverGiven = NONE;

    public Candidates(Subproblem problem) {
        this.problem = problem;
        relaxation = problem.relaxation;
        items = problem.items;
        turns = poolUpTo(Math.min(problem.gap(), reducedCostAfter(FIRST_ITEMS + problem.open.length / FIRST_SHARE)));
        free = turns.length > 1 ? items.sorted(turns, items::rank) : turns;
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
        for (int turn = 0; turn < free.length; ) {
            while (take < free.length && problem.start.holds(free[take])) {
                take++;
            }
            if (take < free.length) {
                turns[turn++] = free[take++];
            }
            while (give >= 0 && give < free.length && !problem.start.holds(free[give])) {
                give += stride;
            }
            if (give >= 0 && give < free.length) {
                turns[turn++] = free[give];
                give += stride;
            }
        }
    }

    /** Returns the reduced cost of the next item that could be worth flipping, rounded down, or infinity if there is none. */
    double peek(double gap) {
        while (size == 0 ? pooled < gap : isDominated(item(heap[0]))) {
            if (size == 0) {
                poolUpTo(gap);
            } else {
                take();
            }
        }
        return size > 0 && reducedCost(heap[0]) <= gap ? reducedCost(heap[0]) : Double.POSITIVE_INFINITY;
    }

    /** Hands out the item that {@link #peek} has found. */
    int take() {
        int item = item(heap[0]);
        long last = heap[--size];
        heap[size] = Long.MAX_VALUE;
        if (size > 0) {
            siftDown(0, last);
        }
        return item;
    }

    /** Lets the items be handed out from the back too, after a {@link #survey}. */
    void sortAll() {
        end = Guard.hold(size, Long.BYTES);
        sorted = Arrays.copyOf(heap, end);
        Arrays.sort(sorted);
    }

    /** Returns whether any item is yet to be handed out from either end. {@link #peek} must have found one. */
    boolean hasLast(double gap) {
        while (end > 0 && (reducedCost(sorted[end - 1]) > gap || isDominated(item(sorted[end - 1])))) {
            end--;
        }
        return end > 0 && sorted[end - 1] >= heap[0];
    }

    /** Hands out the item that {@link #hasLast} has found. {@link #peek} still sees it. */
    int takeLast() {
        return item(sorted[--end]);
    }

    /** Returns how many items a {@link #survey} would have to look at. */
    int maxWaiting(double gap) {
        return pooled >= gap ? size : problem.open.length;
    }

    /** Returns another of those items at each call, or {@link #NONE} for one that is beyond the gap or handed out. */
    int sample(double gap) {
        int index = (int) ((samples++ & Integer.MAX_VALUE) * STRIDE % maxWaiting(gap));
        if (pooled >= gap) {
            return reducedCost(heap[index]) <= gap ? item(heap[index]) : NONE;
        }
        double reducedCost = relaxation.reducedCost(problem.open[index]);
        return reducedCost <= gap && reducedCost >= reducedCost(heap[0]) ? problem.open[index] : NONE;
    }

    Survey survey(double gap) {
        if (pooled < gap) {
            poolUpTo(gap);
        }
        int count = 0;
        double[] rates = {relaxation.costMultiplier, Double.MAX_VALUE};
        for (int index = 0; index < size; index++) {
            double reducedCost = reducedCost(heap[index]);
            if (reducedCost <= gap) {
                count++;
                int item = item(heap[index]);
                int side = problem.start.holds(item) ? 1 : 0;
                double rate = reducedCost / Products.asDouble(items.cost(item));
                rates[side] = rate < rates[side] ? rate : rates[side];
            }
        }
        return new Survey(count, rates[0], rates[1]);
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

    /** Adds the items up to a reduced cost to the heap, and returns those of them that are free. */
    private int[] poolUpTo(double limit) {
        int[] near = problem.open.length > FIRST_ITEMS ? relaxation.near(problem.open, limit) : problem.open;
        heap = Arrays.copyOf(heap, Guard.reserve(size + near.length + 1L, Long.BYTES + Integer.BYTES));
        int[] found = new int[near.length];
        int freeCount = 0;
        for (int item : near) {
            double reducedCost = relaxation.reducedCost(item);
            if (reducedCost == 0 && pooled < 0) {
                heap[size++] = freeCount;
                found[freeCount++] = item;
            } else if (reducedCost > pooled) {
                // Inverting the number of a held item has twins given back by descending rank.
                int low = item ^ (problem.start.holds(item) ? LOW_BITS : 0);
                heap[size] = (Double.doubleToRawLongBits(reducedCost) & ~LOW_BITS) | low;
                size += (int) (~Double.doubleToRawLongBits(limit - reducedCost) >>> 63);
            }
        }
        pooled = Math.max(limit, 0);
        heap[size] = Long.MAX_VALUE;
        for (int parent = size / 2 - 1; parent >= 0; parent--) {
            siftDown(parent, heap[parent]);
        }
        return Arrays.copyOf(found, freeCount);
    }

    private void siftDown(int slot, long key) {
        for (int child = 2 * slot + 1; child < size; child = 2 * slot + 1) {
            child += (int) ((heap[child + 1] - heap[child]) >>> 63);
            if (heap[child] > key) {
                break;
            }
            heap[slot] = heap[child];
            slot = child;
        }
        heap[slot] = key;
    }

    private int item(long key) {
        int low = (int) key & LOW_BITS;
        return key == low ? turns[low] : Math.min(low, low ^ LOW_BITS);
    }

    private static double reducedCost(long key) {
        return Double.longBitsToDouble(key & ~LOW_BITS);
    }

    /**
     * Returns a reduced cost that about {@code count} open items do not exceed. Among one item in every {@code k}, the
     * third least has about {@code 3k} items below it.
     */
    private double reducedCostAfter(int count) {
        double min = Double.POSITIVE_INFINITY;
        double second = min;
        double third = min;
        for (int i = 0; i < problem.open.length && 3 * count < problem.open.length; i += count / 3) {
            double reducedCost = relaxation.reducedCost(problem.open[i]);
            if (reducedCost < third) {
                third = Math.max(second, reducedCost);
                second = Math.max(min, Math.min(second, reducedCost));
                min = Math.min(min, reducedCost);
            }
        }
        return third;
    }
}
