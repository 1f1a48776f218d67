package dev.archery.strategies.bitmask;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Knapsack;
import java.util.stream.IntStream;

/** Rules items out beforehand: the best set holds an item only along with all that dominate it. */
final class Dominance {
    private Dominance() {}

    /**
     * Takes all items by ascending cost, and among equal costs the dominating one first. Then the items that dominate one are those
     * before it that gain no less, and a Fenwick tree over the gains adds up their costs.
     */
    static int[] removeDominated(Knapsack items, int[] cheapestFirst) {
        int[] byDescendingGain = items.sorted(cheapestFirst, item -> -items.gain(item));
        int[] indexByGain = new int[Guard.reserve(items.size(), 2 * Long.BYTES)];
        for (int index = 0; index < byDescendingGain.length; index++) {
            indexByGain[byDescendingGain[index]] = index + 1;
        }
        long[] tree = new long[items.size() + 1];
        IntStream.Builder kept = IntStream.builder();
        for (int item : cheapestFirst) {
            for (int node = indexByGain[item]; node < tree.length; node += Integer.lowestOneBit(node)) {
                tree[node] += items.cost(item);
            }
            long costWithDominators = 0;
            for (int node = indexByGain[item]; node > 0; node -= Integer.lowestOneBit(node)) {
                costWithDominators += tree[node];
            }
            if (costWithDominators <= items.arrows()) {
                kept.add(item);
            }
        }
        return kept.build().toArray();
    }
}
