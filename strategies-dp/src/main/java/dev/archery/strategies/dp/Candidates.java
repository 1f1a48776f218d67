package dev.archery.strategies.dp;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Knapsack;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Hands out a core's open items by rising penalty. It sorts them a batch at a time: by the time that the first is used
 * up, the budget has mostly shrunk so far that few others are ever sorted.
 */
final class Candidates {
    static final int NONE = -1;

    private static final int FIRST_BATCH = 32;
    private static final int GROWTH = 6;

    private final Core core;
    private final Prices prices;
    private final Knapsack items;

    /** The items without a penalty, from the lowest ring up. */
    private final int[] free;

    /** Holds all items that are yet to be in a batch, and could be within the budget. */
    private int[] waiting;

    private int[] batch = {};
    private int next;
    private int batchSize;

    /** Every item with a penalty up to this has been in a batch. */
    private double reached = -1;

    private long mostCost = 1;
    private int neverTaken = NONE;
    private int neverGiven = NONE;

    Candidates(Core core, double budget) {
        this.core = core;
        prices = core.prices;
        items = core.items;
        waiting = core.open;
        batchSize = FIRST_BATCH + waiting.length / 1_000;
        for (int item : core.open) {
            mostCost = Math.max(mostCost, items.cost(item));
        }
        refill(budget);
        int count = 0;
        while (count < batch.length && prices.penalty(batch[count]) == 0) {
            count++;
        }
        free = count > 1 ? items.sorted(Arrays.copyOf(batch, count), items::rank) : Arrays.copyOf(batch, count);
    }

    int[] free() {
        return free;
    }

    long mostCost() {
        return mostCost;
    }

    /**
     * Orders the free items as the tie-break would flip them: taking the lowest rings and giving back the highest. The
     * two kinds take turns, which keeps the costs of the sets near that of the start.
     */
    void orderFreeItems() {
        int take = 0;
        int give = free.length - 1;
        for (int place = 0; place < free.length; ) {
            while (take < free.length && core.start.holds(free[take])) {
                take++;
            }
            if (take < free.length) {
                batch[place++] = free[take++];
            }
            while (give >= 0 && !core.start.holds(free[give])) {
                give--;
            }
            if (give >= 0) {
                batch[place++] = free[give--];
            }
        }
    }

    /** Returns the next item whose flip could be worth its penalty, without handing it out. */
    int peek(double budget) {
        while (true) {
            for (; next < batch.length; next++) {
                if (!isOutdone(batch[next])) {
                    return prices.penalty(batch[next]) <= budget ? batch[next] : NONE;
                }
            }
            if (reached >= budget) {
                return NONE;
            }
            refill(budget);
        }
    }

    void skip() {
        next++;
    }

    /** Gives an action each item that is yet to be handed out and within the budget, in no order. */
    void forEachWaiting(double budget, IntConsumer action) {
        for (int i = next; i < batch.length && prices.penalty(batch[i]) <= budget; i++) {
            action.accept(batch[i]);
        }
        if (reached < budget) {
            waiting = waitingUpTo(budget);
            Arrays.stream(waiting).forEach(action);
        }
    }

    /** Notes that the best set does not flip an item along with a later one. Then it makes no later, worse flip. */
    void neverFlipped(int item) {
        if (core.start.holds(item)) {
            neverGiven = item;
        } else {
            neverTaken = item;
        }
    }

    private boolean isOutdone(int item) {
        return core.start.holds(item)
                ? neverGiven != NONE && items.dominates(item, neverGiven)
                : neverTaken != NONE && items.dominates(neverTaken, item);
    }

    private void refill(double budget) {
        // After the first batch the budget has shrunk, and most items need never be looked at again.
        waiting = reached < 0 ? waiting : waitingUpTo(budget);
        double limit = Math.min(budget, penaltyThatEndsABatch());
        batch = items.sorted(waitingUpTo(limit), item -> Double.doubleToRawLongBits(prices.penalty(item)));
        reverseTwinsToGive();
        next = 0;
        reached = limit;
        batchSize = (int) Math.min((long) GROWTH * batchSize, core.open.length);
    }

    private int[] waitingUpTo(double limit) {
        int[] found = new int[2 * FIRST_BATCH];
        int count = 0;
        for (int item : waiting) {
            double penalty = prices.penalty(item);
            if (penalty <= limit && penalty > reached) {
                if (count == found.length) {
                    found = Arrays.copyOf(found, Guard.reserve(4L * count, Integer.BYTES));
                }
                found[count++] = item;
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** Of items with one penalty, the lower numbers come first. But twins are given back from the highest ring down. */
    private void reverseTwinsToGive() {
        for (int from = 0, to; from < batch.length; from = to) {
            double penalty = prices.penalty(batch[from]);
            for (to = from + 1; to < batch.length && prices.penalty(batch[to]) == penalty; ) {
                to++;
            }
            if (to - from > 1 && penalty > 0) {
                int[] run = items.sorted(
                        Arrays.copyOfRange(batch, from, to), item -> core.start.holds(item) ? -item : item);
                System.arraycopy(run, 0, batch, from, run.length);
            }
        }
    }

    /** Among one item in every {@code k}, the second least penalty has about {@code 2k} items below it. */
    private double penaltyThatEndsABatch() {
        double least = Double.POSITIVE_INFINITY;
        double second = Double.POSITIVE_INFINITY;
        for (int i = 0; i < waiting.length && batchSize < waiting.length; i += batchSize / 2) {
            double penalty = prices.penalty(waiting[i]);
            if (penalty < second && penalty > reached) {
                second = Math.max(least, penalty);
                least = Math.min(least, penalty);
            }
        }
        return second;
    }
}
