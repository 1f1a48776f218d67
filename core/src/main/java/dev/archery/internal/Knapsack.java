package dev.archery.internal;

import dev.archery.Contest;
import java.util.stream.IntStream;

/**
 * A contest as a 0/1 knapsack, and the work space of one search.
 *
 * <p>An <em>item</em> is a ring that is worth something and that Ryan can afford. It costs one arrow more than Apeach's
 * hits, and gains its value, or twice that if she loses it. The best set of items has the most gain; then the least
 * cost, which leaves most arrows for the lowest ring; and then it holds the lowest ring in which it differs from any
 * other such set.
 *
 * <p>Items are known by their position, which changes as they are sorted. <em>Ratio order</em> puts more gain for each
 * arrow first, and among equal ratios the lower ring, as the tie-break does.
 */
public final class Knapsack {
    /** Ranges up to this long are sorted by insertion. */
    public static final int SHORT_RANGE = 8;

    private final long[] costs;
    private final long[] heights;
    private final boolean[] takenRings;
    private final int size;
    private final long arrows;
    private final long gainStep;
    private final long costCeiling;

    private Knapsack(long[] costs, long[] heights, int size, long arrows, boolean[] takenRings) {
        this.costs = costs;
        this.heights = heights;
        this.size = size;
        this.takenRings = takenRings;
        this.arrows = arrows - arrows % costDivisor(0, size);
        long gainBits = 0;
        long costBits = 0;
        for (int item = 0; item < size; item++) {
            gainBits |= gain(item);
            costBits |= costs[item];
        }
        gainStep = gainDivisor(Long.lowestOneBit(gainBits));
        costCeiling = costBits;
    }

    /** Holds the contest's rings except {@code leftOut}, which may be -1. */
    static Knapsack of(Contest contest, long arrows, int leftOut) {
        int rings = contest.rings();
        long[] costs = new long[rings];
        long[] heights = new long[rings];
        int size = 0;
        for (int ring = 0; ring < rings; ring++) {
            long cost = contest.hits(ring) + 1;
            long value = contest.value(ring);
            if (value > 0 && cost <= arrows && ring != leftOut) {
                costs[size] = cost;
                heights[size++] = Rules.height(value, ring);
            }
        }
        return new Knapsack(costs, heights, size, arrows, new boolean[rings]);
    }

    /** Returns a knapsack of some of these items. The two share their record of which rings are taken. */
    public Knapsack part(int[] items, long arrows) {
        long[] partCosts = new long[Guard.reserve(items.length, 2 * Long.BYTES)];
        long[] partHeights = new long[items.length];
        for (int i = 0; i < items.length; i++) {
            partCosts[i] = costs[items[i]];
            partHeights[i] = heights[items[i]];
        }
        return new Knapsack(partCosts, partHeights, items.length, arrows, takenRings);
    }

    /** Returns what taking a ring gains. */
    public static long gain(long cost, long value) {
        return value << ((1 - cost) >>> 63);
    }

    /** Stops early at {@code floor}, the power of two that is known to divide every gain. */
    private long gainDivisor(long floor) {
        long divisor = 0;
        for (int item = 0; item < size && divisor != floor; item++) {
            divisor = Exact.gcd(divisor, gain(item));
        }
        return Math.max(divisor, 1);
    }

    /** Returns the greatest common divisor of the costs in a range. */
    public long costDivisor(int from, int to) {
        long divisor = 0;
        for (int item = from; item < to && divisor != 1; item++) {
            divisor = Exact.gcd(divisor, costs[item]);
        }
        return Math.max(divisor, 1);
    }

    /** Returns the number of items. */
    public int size() {
        return size;
    }

    /** Returns the arrows to spend, less any remainder that no sum of costs can use. */
    public long arrows() {
        return arrows;
    }

    /** Returns a divisor of every gain: a better total is better by at least this much. */
    public long gainStep() {
        return gainStep;
    }

    /** Returns a number that no item's cost exceeds, and that is less than twice the largest. */
    public long costCeiling() {
        return costCeiling;
    }

    /** Returns the arrows that take an item. */
    public long cost(int item) {
        return costs[item];
    }

    /** Returns what taking an item adds to the margin. */
    public long gain(int item) {
        return gain(costs[item], Rules.valueAt(heights[item]));
    }

    /** Returns a number that is smaller for the lower ring. */
    public long height(int item) {
        return heights[item];
    }

    /** Lists some items from the lowest ring up, without moving them. */
    public int[] lowestFirst(IntStream items) {
        int[] itemOfRing = new int[Guard.reserve(takenRings.length, Integer.BYTES)];
        for (int item = 0; item < size; item++) {
            itemOfRing[Rules.ringAt(heights[item])] = item;
        }
        return items.mapToLong(this::height)
                .sorted()
                .mapToInt(height -> itemOfRing[Rules.ringAt(height)])
                .toArray();
    }

    /** Records whether an item's ring is taken. The record stays with the ring when items move. */
    public void setTaken(int item, boolean taken) {
        takenRings[Rules.ringAt(heights[item])] = taken;
    }

    /** Returns whether an item's ring is taken. */
    public boolean isTaken(int item) {
        return takenRings[Rules.ringAt(heights[item])];
    }

    /** Records that the items before a position are taken. */
    public void takeFirst(int count) {
        for (int item = 0; item < count; item++) {
            setTaken(item, true);
        }
    }

    boolean[] takenRings() {
        return takenRings;
    }

    /** Returns whether one item costs no more than another and gains no less. */
    public boolean dominates(int item, int other) {
        return costs[item] <= costs[other] && gain(item) >= gain(other);
    }

    /** Returns whether two items gain the same for each arrow. */
    public boolean sameRatio(int item, int other) {
        return Exact.equal(gain(item), costs[other], gain(other), costs[item]);
    }

    private void move(int from, int to) {
        costs[to] = costs[from];
        heights[to] = heights[from];
    }

    /** Puts a range in ratio order. */
    public void sort(int from, int to) {
        while (to - from > SHORT_RANGE) {
            Guard.checkInterrupt();
            int pivot = partition(from, to);
            // Recursing into the shorter part keeps the stack shallow.
            if (pivot - from < to - pivot) {
                sort(from, pivot);
                from = pivot + 1;
            } else {
                sort(pivot + 1, to);
                to = pivot;
            }
        }
        for (int next = from + 1; next < to; next++) {
            long cost = costs[next];
            long height = heights[next];
            int place = next;
            for (; place > from && precedes(cost, height, costs[place - 1], heights[place - 1]) == 1; place--) {
                move(place - 1, place);
            }
            costs[place] = cost;
            heights[place] = height;
        }
    }

    /** Moves one item of a range to its place in ratio order, with those that precede it before it, and returns it. */
    public int partition(int from, int to) {
        return partition(from, to, choosePivot(from, to));
    }

    int partition(int from, int to, int pivot) {
        int last = to - 1;
        swap(pivot, last);
        long pivotCost = costs[last];
        long pivotHeight = heights[last];
        int boundary = from;
        for (int item = from; item < last; item++) {
            // Always swapping is several times faster than a branch that cannot be predicted.
            int ahead = precedes(costs[item], heights[item], pivotCost, pivotHeight);
            swap(item, boundary);
            boundary += ahead;
        }
        swap(boundary, last);
        return boundary;
    }

    /** Takes the median of three scattered items, so that no regular layout of a board makes it a poor one. */
    private int choosePivot(int from, int to) {
        long scatter = (31L * from + to + heights[from]) * 0x9E3779B97F4A7C15L;
        int third = (to - from) / 3;
        int first = from + (int) (((scatter >>> 32) * third) >>> 32);
        int second = first + third;
        int last = second + third;
        if (precedes(first, second) == precedes(second, last)) {
            return second;
        }
        return precedes(first, second) == precedes(first, last) ? last : first;
    }

    private int precedes(int item, int other) {
        return precedes(costs[item], heights[item], costs[other], heights[other]);
    }

    /** Returns 1 if the first item comes before the other in ratio order, and otherwise 0. */
    private static int precedes(long cost, long height, long otherCost, long otherHeight) {
        long gain = gain(cost, Rules.valueAt(height));
        long otherGain = gain(otherCost, Rules.valueAt(otherHeight));
        return Exact.below(otherGain, cost, gain, otherCost, (height - otherHeight) >>> 63);
    }

    /** Exchanges the positions of two items. */
    public void swap(int item, int other) {
        long cost = costs[item];
        long height = heights[item];
        move(other, item);
        costs[other] = cost;
        heights[other] = height;
    }
}
