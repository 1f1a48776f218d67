package dev.archery.strategies.dp.subsetsum;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Products;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalInt;

/**
 * A subset-sum problem: the largest total of some costs within a capacity and, of all ways to make that total, the one
 * with the earliest indices. Costs and totals are counted in units of the costs' greatest common divisor.
 */
final class SubsetSum {
    /** Whoever wants the problem solved. Its indices and costs are those that it gave. */
    interface Client {
        /** Returns a total below which a choice is of no use. It may rise during the search. */
        long minTotal();

        void offer(BitSet indices);

        /** Counts work, and gives up if the search is no longer wanted. */
        void step(long steps);
    }

    /** The client's indices before the first of this problem, those of them that are taken, and what they cost. */
    private record Settled(int indices, BitSet taken, long cost) {}

    final long[] costs;

    /** For each index, and for the end, the sum of the costs before it. */
    final long[] costBefore;

    /** It is negative if nothing fits. */
    final long capacity;

    /** The first index that does not fit after all before it, or the number of indices if they all fit. */
    final int breakIndex;

    final long largestCost;
    final int distinctCosts;

    /** How many indices must be chosen, if that is given. */
    final OptionalInt count;

    private final Client client;
    private final long[] allCosts;
    private final Settled settled;
    private final long unit;

    /** The costs must ascend, but for any that are 1. */
    SubsetSum(long[] costs, long capacity, OptionalInt count, Client client) {
        this(costs, new Settled(0, new BitSet(), 0), capacity, count, client);
    }

    private SubsetSum(long[] allCosts, Settled settled, long room, OptionalInt count, Client client) {
        this.allCosts = allCosts;
        this.settled = settled;
        this.count = count;
        this.client = client;
        costs = new long[Guard.reserve(allCosts.length - settled.indices, 2 * Long.BYTES)];
        costBefore = new long[costs.length + 1];
        unit = Products.commonDivisor(costs.length, index -> allCosts[settled.indices + index]);
        capacity = Math.floorDiv(room, unit);
        long largest = 1;
        int distinct = 0;
        for (int index = 0; index < costs.length; index++) {
            long cost = allCosts[settled.indices + index];
            costs[index] = unit == 1 ? cost : cost / unit;
            costBefore[index + 1] = costBefore[index] + costs[index];
            largest = Math.max(largest, costs[index]);
            distinct += index > 0 && costs[index] == costs[index - 1] ? 0 : 1;
        }
        largestCost = largest;
        distinctCosts = distinct;
        breakIndex = lastIndexWithin(capacity);
    }

    int size() {
        return costs.length;
    }

    /** Returns whether any count will do, and some but not all of the indices fit. */
    boolean isPlain() {
        return count.isEmpty() && breakIndex >= 0 && breakIndex < size();
    }

    /** Returns the last index before which the costs add up to no more than this, or -1 for a negative total. */
    int lastIndexWithin(long total) {
        int found = Arrays.binarySearch(costBefore, total);
        return found >= 0 ? found : -found - 2;
    }

    /** Returns what is left of a plain problem if one index is left out, all before it are taken, and this is the total. */
    SubsetSum after(int leftOut, long total) {
        BitSet taken = (BitSet) settled.taken.clone();
        taken.set(settled.indices, settled.indices + leftOut);
        Settled more = new Settled(settled.indices + leftOut + 1, taken, settled.cost + costBefore[leftOut] * unit);
        return new SubsetSum(allCosts, more, (total - costBefore[leftOut]) * unit, count, client);
    }

    /** Returns a total below which a choice is of no use. */
    long minTotal() {
        return Math.max(0, client.minTotal() - settled.cost) / unit;
    }

    /** Returns a bit for each index before this one. */
    static BitSet indicesBefore(int end) {
        BitSet indices = new BitSet();
        indices.set(0, end);
        return indices;
    }

    void offer(BitSet chosen) {
        BitSet all = settled.indices == 0 ? chosen : (BitSet) settled.taken.clone();
        if (settled.indices > 0) {
            chosen.stream().forEach(index -> all.set(settled.indices + index));
        }
        client.offer(all);
    }

    void step(long steps) {
        client.step(steps);
    }
}
