package dev.archery.knapsack;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Outcome.Winner;
import dev.archery.internal.contest.BoardContest;
import dev.archery.internal.contest.Rules;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A knapsack problem with quantities, as a contest. An item's copies are split into lots of 1, 2, 4 and so on, some of which
 * add up to any count. Each lot is a ring, and one more ring, worth 0, takes the spare arrows.
 */
final class Lots {
    private final long[] profits;
    final long[] weights;
    final Contest contest;

    /** For each item, the copies that are taken without a search. */
    private final long[] certain;

    private int[] items;
    private long[] sizes;
    private int count;
    private long certainProfit;
    private long profitOfAllLots;

    /** The margin if Ryan takes no ring. */
    private long baseline;

    /** Without quantities, there is one of each item. */
    Lots(long[] profits, long[] weights, long @Nullable [] quantities, long capacity) {
        requireInRange(profits, weights, quantities, capacity);
        this.profits = profits;
        this.weights = weights;
        certain = new long[profits.length];
        items = new int[profits.length];
        sizes = new long[profits.length];
        long arrows = Math.min(capacity, Rules.MAX_ARROWS);
        long[] open = new long[profits.length];
        for (int item = 0; item < profits.length; item++) {
            long copies = profits[item] == 0 ? 0 : quantities == null ? 1 : quantities[item];
            if (weights[item] == 0) {
                take(item, copies);
            } else {
                open[item] = copies == 1 && weights[item] <= arrows ? 1 : Math.min(copies, arrows / weights[item]);
            }
        }
        arrows -= quantities == null ? 0 : keepNearTheGreedyChoice(open, arrows);
        for (int item = 0; item < profits.length; item++) {
            split(item, open[item]);
        }
        long[] values = new long[count + 1];
        long[] hits = new long[count + 1];
        for (int lot = 0; lot < count; lot++) {
            hits[lot] = sizes[lot] * weights[items[lot]] - 1;
            // A ring that Apeach hit gains twice its value. One that she did not hit must gain in the same measure.
            values[lot] = (hits[lot] == 0 ? 2 : 1) * sizes[lot] * profits[items[lot]];
            profitOfAllLots += sizes[lot] * profits[items[lot]];
            baseline -= hits[lot] == 0 ? 0 : values[lot];
        }
        contest = BoardContest.withASpareRing(values, hits, arrows);
    }

    /**
     * Some best choice differs from the greedy one in at most twice as many copies as the largest weight. Among more, some
     * that are added would weigh just as much as some that are removed, and undoing both would lose nothing. So this takes
     * the copies before that window, drops those after it, and returns the weight taken.
     */
    private long keepNearTheGreedyChoice(long[] open, long capacity) {
        long window = 2
                * IntStream.range(0, open.length)
                        .filter(item -> open[item] > 0)
                        .mapToLong(item -> weights[item])
                        .max()
                        .orElse(0);
        if (Arrays.stream(open).allMatch(copies -> copies <= window)) {
            return 0;
        }
        long taken = 0;
        long left = capacity;
        for (int item : IntStream.range(0, open.length)
                .filter(item -> open[item] > 0)
                .boxed()
                .sorted((item, other) -> Products.compare(profits[other], weights[item], profits[item], weights[other]))
                .toList()) {
            long greedy = Math.min(open[item], left / weights[item]);
            left = greedy < open[item] ? 0 : left - greedy * weights[item];
            take(item, Math.max(0, greedy - window));
            taken += certain[item] * weights[item];
            open[item] = Math.min(open[item], greedy + window) - certain[item];
        }
        return taken;
    }

    private void take(int item, long copies) {
        if (copies > 0 && profits[item] > (Rules.MAX_ARROWS - certainProfit) / copies) {
            throw new IllegalArgumentException("the items that fit have a profit of more than 10^18 in all");
        }
        certain[item] = copies;
        certainProfit += copies * profits[item];
    }

    /** A lot stops doubling where it would pass the limits of a ring. */
    private void split(int item, long copies) {
        long largest = copies > 1 ? Rules.MAX_COUNT / Math.max(profits[item], weights[item]) : 1;
        for (long left = copies, size = 1; left > 0; left -= size, size = Math.min(2 * size, largest)) {
            if (count == items.length) {
                if (count == Rules.MAX_RINGS) {
                    throw new IllegalArgumentException(
                            "the quantities are too large: they make more than 1,000,000 lots,"
                                    + " with a lot for each doubling of a quantity, and for each 10^12 of profit or weight");
                }
                items = Arrays.copyOf(items, Math.min(2 * count + 32, Rules.MAX_RINGS));
                sizes = Arrays.copyOf(sizes, items.length);
            }
            items[count] = item;
            sizes[count++] = Math.min(size, left);
        }
    }

    /** Turns a margin, or a bound on it, into a profit. */
    long profitAt(long margin) {
        return certainProfit + (Math.min(margin, baseline + 2 * profitOfAllLots) - baseline) / 2;
    }

    /** Returns how many of each item an outcome takes. */
    long[] counts(Outcome outcome) {
        long[] counts = certain.clone();
        for (int lot = 0; lot < count; lot++) {
            counts[items[lot]] += outcome.winner(lot) == Winner.RYAN ? sizes[lot] : 0;
        }
        return counts;
    }

    private static void requireInRange(long[] profits, long[] weights, long @Nullable [] quantities, long capacity) {
        if (profits.length != weights.length || (quantities != null && quantities.length != profits.length)) {
            throw new IllegalArgumentException("there are " + profits.length + " profits, but " + weights.length
                    + " weights" + (quantities == null ? "" : " and " + quantities.length + " quantities"));
        }
        if (profits.length > Rules.MAX_RINGS) {
            throw new IllegalArgumentException("there are " + profits.length + " items, and the limit is 1,000,000");
        }
        if (capacity < 0) {
            throw new IllegalArgumentException("the capacity is negative: " + capacity);
        }
        for (int item = 0; item < profits.length; item++) {
            require("weights", item, weights[item], Rules.MAX_COUNT, "10^12");
            if (weights[item] == 1) {
                require("profits", item, profits[item], Rules.MAX_COUNT / 2, "5 * 10^11 where the weight is 1");
            }
            require("profits", item, profits[item], Rules.MAX_COUNT, "10^12");
            if (quantities != null) {
                require("quantities", item, quantities[item], 1_000_000_000, "10^9");
            }
        }
    }

    private static void require(String array, int item, long number, long most, String mostInWords) {
        if (number < 0 || number > most) {
            throw new IllegalArgumentException(
                    array + "[" + item + "] must be from 0 to " + mostInWords + ", not " + number);
        }
    }
}
