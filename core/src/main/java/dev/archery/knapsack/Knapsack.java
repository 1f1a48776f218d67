package dev.archery.knapsack;

import dev.archery.Contest;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.IntToLongFunction;

/**
 * A contest as a 0/1 knapsack. It is immutable.
 *
 * <p>An <em>item</em> is a ring that is worth something and that Ryan can afford. It costs one arrow more than Apeach's
 * hits. It gains the ring's value, or twice that if Apeach hit the ring, since she loses what Ryan wins. Items are
 * numbered from 0, and their numbers are not those of the rings. Any other number is an {@link
 * IndexOutOfBoundsException}.
 *
 * <p>The <em>best set</em> of items has the most gain; then the least cost, which leaves most arrows for the lowest
 * ring; and then it holds the lowest ring in which it differs from any other such set.
 */
public final class Knapsack {
    private static final int ITEM_BITS = 20;

    private final long[] costs;
    private final long[] gains;
    private final int[] rings;
    private final int size;
    private final long arrows;
    private final long gainStep;
    private final long totalGain;
    private final Greedy greedy;

    /** Of the whole contest: the ring that gets the spare arrows, and the margin if Ryan takes no ring. */
    final int lowestRing;

    final long baseline;

    /** Holds the rings of a contest except {@code leftOut}, which may be -1. */
    Knapsack(Contest contest, long arrows, int leftOut) {
        int length = Guard.reserve(contest.rings(), 3 * Long.BYTES + 2 * Integer.BYTES);
        costs = new long[length];
        gains = new long[length];
        rings = new int[length];
        int count = 0;
        long apeach = 0;
        // Backward, so that among rings of equal value the lower ring gets the lower number.
        for (int ring = length - 1; ring >= 0; ring--) {
            long cost = contest.hits(ring) + 1;
            long value = contest.value(ring);
            long atStake = cost > 1 ? value : 0;
            long gain = value + atStake;
            apeach += atStake;
            if (gain > 0 && cost <= arrows && ring != leftOut) {
                costs[count] = cost;
                gains[count] = gain;
                rings[count++] = ring;
            }
        }
        // A loop of its own is vectorised, and leaves the one above enough registers.
        long costBits = 0;
        long gainBits = 0;
        long total = 0;
        for (int item = 0; item < count; item++) {
            costBits |= costs[item];
            gainBits |= gains[item];
            total += gains[item];
        }
        lowestRing = contest.lowestRing();
        baseline = -apeach;
        size = count;
        totalGain = total;
        gainStep = Products.commonDivisor(size, this::gain, gainBits);
        this.arrows = arrows - arrows % Products.commonDivisor(size, this::cost, costBits);
        greedy = new Greedy(this);
    }

    /** {@return the number of items} */
    public int size() {
        return size;
    }

    /** {@return the arrows to spend, less any remainder that no sum of costs could use} */
    public long arrows() {
        return arrows;
    }

    /**
     * {@return the arrows that take an item}
     *
     * @param item the item
     */
    public long cost(int item) {
        return costs[Objects.checkIndex(item, size)];
    }

    /**
     * {@return what taking an item adds to the margin}
     *
     * @param item the item
     */
    public long gain(int item) {
        return gains[Objects.checkIndex(item, size)];
    }

    /** {@return what all items gain together} */
    public long totalGain() {
        return totalGain;
    }

    /** {@return a divisor of every gain: a set that gains more than another gains at least this much more} */
    public long gainStep() {
        return gainStep;
    }

    /**
     * Returns an item's place in the tie-break. <strong>The smaller rank wins:</strong> it is the lower ring. No two
     * ranks are equal. They take up to 60 bits, so compare them as {@code long}s, never as {@code int}s or {@code
     * double}s.
     *
     * @param item the item
     * @return the rank
     */
    public long rank(int item) {
        long value = cost(item) > 1 ? gains[item] / 2 : gains[item];
        return value << ITEM_BITS | item;
    }

    /**
     * Says whether one item could always take another's place for the better: it costs no more and gains no less, and
     * if it is no different in both, it is the lower ring. If the best set holds the other, it holds this one too.
     *
     * @param item the item that may dominate
     * @param other the item that may be dominated
     * @return whether it does
     */
    public boolean dominates(int item, int other) {
        return cost(item) <= cost(other)
                && gains[item] >= gains[other]
                && (costs[item] < costs[other] || gains[item] > gains[other] || item < other);
    }

    /** {@return the set that comes of taking items in {@linkplain #ratioOrder ratio order} until one does not fit} */
    public ItemSet greedy() {
        return greedy.set();
    }

    /** {@return the first item in ratio order that the greedy set lacks, or -1 if it holds all} */
    public int breakItem() {
        return greedy.breakItem();
    }

    /** {@return the greedy bound: no set gains more than the greedy one with a fraction of the break item} */
    public long bound() {
        if (breakItem() < 0) {
            return totalGain;
        }
        long most = greedy().gain() + Products.quotient(arrows - greedy().cost(), gain(breakItem()), cost(breakItem()));
        return most - most % gainStep;
    }

    /** {@return the items sorted by their gain for each arrow; each call sorts them again} */
    public RatioOrder ratioOrder() {
        return new RatioOrder(this);
    }

    /**
     * Sorts items by a number, in about linear time. Items with equal numbers keep their order.
     *
     * @param items the items; the array is not changed
     * @param key the number by which an item is sorted, such as {@link #rank} or {@link #cost}
     * @return a new array, by rising number
     */
    public int[] sorted(int[] items, IntToLongFunction key) {
        return Buckets.sort(items, key);
    }

    /** {@return a new array of all items, from 0 up} */
    public int[] items() {
        int[] all = new int[size];
        for (int item = 0; item < size; item++) {
            all[item] = item;
        }
        return all;
    }

    /**
     * Makes a set. That is quick if it differs little from the greedy one.
     *
     * @param items a bit for each item in the set; it is copied
     * @return the set
     * @throws IndexOutOfBoundsException if there is no such item
     */
    public ItemSet setOf(BitSet items) {
        return greedy().changedTo(items);
    }

    int ring(int item) {
        return rings[item];
    }

    /** Division rounds equal ratios alike and never swaps two, and the bits of positive doubles sort as they do. */
    long ratioKey(int item) {
        return -Double.doubleToRawLongBits((double) gains[item] / (double) costs[item]);
    }

    /** Finishes a sort by ratio keys, which can be equal for ratios that differ if the numbers are huge. */
    int[] inExactOrder(int[] items) {
        for (int i = 1; i < items.length; i++) {
            if (compareRatios(items[i - 1], items[i]) > 0) {
                return Arrays.stream(items)
                        .boxed()
                        .sorted(this::compareRatios)
                        .mapToInt(item -> item)
                        .toArray();
            }
        }
        return items;
    }

    /** The item with more gain for each arrow comes first. */
    int compareRatios(int item, int other) {
        return Products.compare(gains[other], costs[item], gains[item], costs[other]);
    }
}
