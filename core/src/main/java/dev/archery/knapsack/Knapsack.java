package dev.archery.knapsack;

import java.util.BitSet;
import java.util.Objects;
import java.util.function.IntToLongFunction;

/**
 * A 0/1 knapsack: items, each with a cost and a gain above 0, and a capacity, which is called {@link #arrows}. No item costs
 * more than that. Items are numbered from 0, and any other number is an {@link IndexOutOfBoundsException}. It is immutable.
 *
 * <p>In a contest, an item is a ring. It costs one arrow more than Apeach's hits. It gains the ring's value, or twice that
 * if she hit the ring, since she loses what Ryan wins. In a {@link Packing}, the cost is a weight and the gain a profit. In
 * neither do the items keep their own numbers.
 *
 * <p>The <em>best set</em> has the most gain, and then the least cost. If the knapsack {@linkplain #breaksTies breaks
 * ties}, it also holds the item of smallest {@link #rank} in which it differs from any other such set.
 */
public final class Knapsack {
    private static final int ITEM_BITS = 20;

    private final long[] costs;
    private final long[] gains;
    private final int size;
    private final long capacity;
    private final boolean breaksTies;
    private final long costStep;
    private final long gainStep;
    private final long totalGain;
    private final Greedy greedy;

    /**
     * Does not copy or check the arrays. Only the first {@code size} entries are used.
     *
     * @hidden It is public only for Archery's internal packages.
     */
    @SuppressWarnings("InvalidBlockTag") // Error Prone does not know that a method may be hidden.
    public static Knapsack of(long[] costs, long[] gains, int size, long capacity, boolean breaksTies) {
        return new Knapsack(costs, gains, size, capacity, breaksTies);
    }

    private Knapsack(long[] costs, long[] gains, int size, long capacity, boolean breaksTies) {
        this.costs = costs;
        this.gains = gains;
        this.size = size;
        this.breaksTies = breaksTies;
        long costBits = 0;
        long gainBits = 0;
        long total = 0;
        for (int item = 0; item < size; item++) {
            costBits |= costs[item];
            gainBits |= gains[item];
            total += gains[item];
        }
        totalGain = total;
        gainStep = commonDivisor(gains, size, gainBits);
        costStep = commonDivisor(costs, size, costBits);
        this.capacity = capacity - capacity % costStep;
        greedy = new Greedy(this);
    }

    /** Stops as soon as only the power of two is left that all the numbers' bits show to be common. */
    private static long commonDivisor(long[] numbers, int size, long anyBits) {
        long divisor = 0;
        for (int i = 0; i < size && divisor != Long.lowestOneBit(anyBits); i++) {
            divisor = Products.commonDivisor(divisor, numbers[i]);
        }
        return Math.max(divisor, 1);
    }

    public int size() {
        return size;
    }

    /** {@return true for a contest, and false for a packing, where any set with the most gain and least cost will do} */
    public boolean breaksTies() {
        return breaksTies;
    }

    /** {@return the capacity, less any remainder that no sum of costs could use} */
    public long arrows() {
        return capacity;
    }

    public long cost(int item) {
        return costs[Objects.checkIndex(item, size)];
    }

    /** {@return what taking an item adds to the margin or the profit} */
    public long gain(int item) {
        return gains[Objects.checkIndex(item, size)];
    }

    public long totalGain() {
        return totalGain;
    }

    /** {@return a divisor of every gain: a set that gains more than another gains at least this much more} */
    public long gainStep() {
        return gainStep;
    }

    /**
     * {@return an item's position in the tie-break} <strong>The smaller rank wins:</strong> in a contest it is the lower ring. No two
     * ranks are equal. They take up to 60 bits, so compare them as {@code long}s. A packing has ranks too, by gain.
     */
    public long rank(int item) {
        long value = cost(item) > 1 && breaksTies ? gains[item] / 2 : gains[item];
        return value << ITEM_BITS | item;
    }

    /**
     * {@return whether one item could always take another's place for the better} It costs no more and gains no less, and
     * if it is no different in both, it has the smaller rank. If the best set holds the other, it holds this one too.
     */
    public boolean dominates(int item, int other) {
        return cost(item) <= cost(other)
                && gains[item] >= gains[other]
                && (costs[item] < costs[other] || gains[item] > gains[other] || item < other);
    }

    /** {@return the set that comes of taking items in {@linkplain #ratioOrder ratio order} until one does not fit} */
    public ItemSet greedy() {
        return greedy.set;
    }

    /** {@return the first item in ratio order that the greedy set lacks, or -1 if it holds all} */
    public int breakItem() {
        return greedy.breakItem;
    }

    /** {@return the greedy bound: no set gains more than the greedy one with a fraction of the break item} */
    public long bound() {
        if (breakItem() < 0) {
            return totalGain;
        }
        long max =
                greedy().gain() + Products.quotient(capacity - greedy().cost(), gain(breakItem()), cost(breakItem()));
        return max - max % gainStep;
    }

    /** {@return the items sorted by their gain per unit of cost; each call sorts them again} */
    public RatioOrder ratioOrder() {
        return new RatioOrder(this);
    }

    /**
     * {@return a new array of items, sorted by an ascending key in about linear time} Items with equal keys keep their order.
     *
     * @param items the items; the array is not changed
     * @param key the number by which an item is sorted, such as {@link #rank} or {@link #cost}
     */
    public int[] sorted(int[] items, IntToLongFunction key) {
        Guard.reserve(items.length, Buckets.BYTES_TO_SORT);
        return Buckets.sort(items, key);
    }

    /** {@return the same for keys that are given for each index of the items} The keys are sorted too. */
    public int[] sorted(int[] items, long[] keys) {
        Guard.reserve(items.length, Buckets.BYTES_TO_SORT);
        return Buckets.sort(items, keys);
    }

    /** {@return a new array of all items, from 0 up} */
    public int[] items() {
        int[] all = new int[size];
        for (int item = 0; item < all.length; item++) {
            all[item] = item;
        }
        return all;
    }

    /**
     * {@return the set of some items} That is quick if it differs little from the greedy one.
     *
     * @param items a bit for each item in the set; it is copied
     * @throws IndexOutOfBoundsException if there is no such item
     */
    public ItemSet setOf(BitSet items) {
        return greedy().changedTo(items);
    }

    /**
     * {@return the most that a set with a rival's gain may cost and still beat it; a tie does not unless ties are broken}
     */
    public long mostCostToMatch(ItemSet rival) {
        return breaksTies ? rival.cost() : rival.cost() - costStep;
    }

    long ratioKey(int item) {
        return RatioOrder.key(costs[item], gains[item]);
    }

    /** The items must be in ascending order. A packing keeps that among equal ratios. */
    int[] inRatioOrder(int[] some) {
        return RatioOrder.sortStably(costs, gains, breaksTies ? Buckets.sort(some, this::rank) : some);
    }

    boolean haveOneRatio(int item, int other) {
        return Products.compare(gains[other], costs[item], gains[item], costs[other]) == 0;
    }
}
