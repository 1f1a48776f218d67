package dev.archery.strategies.dp.window;

import static dev.archery.strategies.dp.window.PackedTables.MAX_TOTAL;
import static dev.archery.strategies.dp.window.PackedTables.cost;
import static dev.archery.strategies.dp.window.PackedTables.gain;
import static dev.archery.strategies.dp.window.PackedTables.state;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Knapsack;
import java.util.Arrays;

/**
 * The items whose gain is nearest to what the break item's ratio would give them, by ascending <em>loss</em>. That is the reduced
 * cost times the break item's cost, and so a whole number. The arrays by index have one more entry, for the end.
 */
final class Nearest {
    private static final int SAMPLE_RANK = 8;

    /** Where many items have no loss, those this near to the break item in the list are enough. */
    private static final int FREE_REACH = 24;

    final int size;
    final int[] order;
    final long[] flips;
    final long[] losses;

    // From each index on, as states: the item with the best ratio that could be taken, and the worst that could be
    // given back.
    final long[] bestToTake;
    final long[] worstToGive;

    /** All items with a loss up to this are in the order. */
    final long completeTo;

    private final Knapsack items;
    private final long rise;
    private final long run;

    // The part of the list from which they are chosen.
    private final int from;
    private final int to;

    /** Chooses about {@code count} items, and none with a larger loss than the gap. */
    Nearest(Knapsack items, int count, long gap) {
        this.items = items;
        rise = items.gain(items.breakItem());
        run = items.cost(items.breakItem());
        long limit = Math.min(gap, lossAfter(count));
        // Of items with its ratio, a packing's greedy set holds those before the break item, so both kinds of flip are
        // near it.
        int reach = limit == 0 ? Math.min(count, FREE_REACH) : items.size();
        from = Math.max(0, items.breakItem() - reach);
        to = Math.min(items.size(), items.breakItem() + reach);
        int[] found = within(limit, 4 * count);
        losses = new long[found.length + 1];
        for (int index = 0; index < found.length; index++) {
            long loss = loss(found[index]);
            // Of those without a loss, small ones leave the fewest holes between the costs of the states.
            losses[index] = loss > 0 ? loss : Math.min(items.cost(found[index]), run) - run;
        }
        order = items.sorted(found, losses);
        flips = new long[order.length];
        size = fillFlips();
        boolean hasAll = to - from == items.size() && found.length < 4 * count;
        completeTo = !hasAll ? -1 : size < order.length ? loss(order[size]) - 1 : limit;
        bestToTake = nearestRatios(1, state(1, 0));
        worstToGive = nearestRatios(-1, state(0, 1));
    }

    static boolean isSmall(Knapsack items, int item) {
        return (items.cost(item) | items.gain(item)) < MAX_TOTAL;
    }

    /** It may overflow unless the item {@linkplain #isSmall is small}, but a small loss is never missed. */
    long loss(int item) {
        long lead = items.gain(item) * run - rise * items.cost(item);
        return ((lead ^ lead >> 63) - (lead >> 63)) & Long.MAX_VALUE;
    }

    /** Says whether an item is surely not among the first {@code index} of the order. A tie in the loss counts as among them. */
    boolean isSurelyAfter(int item, int index) {
        return index == 0 || loss(item) > losses[index - 1] || item < from || item >= to;
    }

    /** Returns what flipping a small item adds to a state. */
    long flip(int item) {
        return (items.greedy().holds(item) ? -1 : 1) * state(items.cost(item), items.gain(item));
    }

    /** Returns the first {@code max} items in reach that have up to some loss. */
    private int[] within(long limit, int max) {
        int[] found = new int[Guard.reserve(to - from, Integer.BYTES)];
        int count = 0;
        for (int item = from; item < to; item++) {
            found[count] = item;
            count += (int) ((loss(item) - limit - 1) >>> 63);
        }
        return Arrays.copyOf(found, Math.min(count, max));
    }

    /** Returns how many items there are before their totals grow too large for a state. */
    private int fillFlips() {
        long costs = 0;
        long gains = 0;
        int index = 0;
        for (; index < order.length; index++) {
            costs += items.cost(order[index]);
            gains += items.gain(order[index]);
            if ((costs | gains) >= MAX_TOTAL) {
                break;
            }
            flips[index] = flip(order[index]);
            losses[index] &= ~(losses[index] >> 63);
        }
        losses[index] = Long.MAX_VALUE;
        return index;
    }

    private long[] nearestRatios(int sign, long none) {
        long[] found = new long[size + 1];
        long rival = none;
        found[size] = none;
        for (int index = size - 1; index >= 0; index--) {
            long item = sign * flips[index];
            // Both are negative if the item is on this side and its ratio is nearer.
            if ((-item & sign * (gain(rival) * cost(item) - gain(item) * cost(rival))) < 0) {
                rival = item;
            }
            found[index] = rival;
        }
        return found;
    }

    /** Returns a loss that about {@code count} items do not exceed, from the few least in a sample. */
    private long lossAfter(int count) {
        if (items.size() <= 3 * count) {
            return Long.MAX_VALUE;
        }
        long[] least = new long[SAMPLE_RANK];
        Arrays.fill(least, Long.MAX_VALUE);
        for (int item = 0; item < items.size() && least[SAMPLE_RANK - 1] > 0; item += count / SAMPLE_RANK + 1) {
            long loss = loss(item);
            for (int index = SAMPLE_RANK - 1; index >= 0 && loss < least[index]; index--) {
                least[index] = index > 0 ? Math.max(loss, least[index - 1]) : loss;
            }
        }
        return least[SAMPLE_RANK - 1];
    }
}
