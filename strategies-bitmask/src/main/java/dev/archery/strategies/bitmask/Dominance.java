package dev.archery.strategies.bitmask;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Knapsack;
import java.util.stream.IntStream;

/** Rules items out beforehand: the best set holds an item only along with all that dominate it. */
final class Dominance {
    private Dominance() {}

    /**
     * Takes all items by rising cost, and among equal costs the dominating one first. Then an item's betters are those
     * before it that gain no less, and a Fenwick tree over the gains adds up their costs.
     */
    static int[] thoseThatFitWithTheirBetters(Knapsack items, int[] cheapestFirst) {
        int[] richestFirst = items.sorted(cheapestFirst, item -> -items.gain(item));
        int[] placeByGain = new int[Guard.reserve(items.size(), 2 * Long.BYTES)];
        for (int place = 0; place < richestFirst.length; place++) {
            placeByGain[richestFirst[place]] = place + 1;
        }
        long[] tree = new long[items.size() + 1];
        IntStream.Builder kept = IntStream.builder();
        for (int item : cheapestFirst) {
            for (int node = placeByGain[item]; node < tree.length; node += Integer.lowestOneBit(node)) {
                tree[node] += items.cost(item);
            }
            long withItsBetters = 0;
            for (int node = placeByGain[item]; node > 0; node -= Integer.lowestOneBit(node)) {
                withItsBetters += tree[node];
            }
            if (withItsBetters <= items.arrows()) {
                kept.add(item);
            }
        }
        return kept.build().toArray();
    }
}
