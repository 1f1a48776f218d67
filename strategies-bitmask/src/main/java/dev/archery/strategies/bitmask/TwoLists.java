package dev.archery.strategies.bitmask;

import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Meeting in the middle on any board. One list of sets grows from the most valuable item down, and another from the cheapest
 * item up. The next item always joins the shorter, and at the end each set is paired with its best partner.
 *
 * <p>Both lists stay short where the items are of very different sizes: few large items fit together, and small items
 * have few different totals.
 */
final class TwoLists {
    private final Knapsack items;
    private final Incumbent incumbent;
    private final BitSet used;

    TwoLists(Knapsack items, Incumbent incumbent) {
        this.items = items;
        this.incumbent = incumbent;
        used = new BitSet(items.size());
    }

    ItemSet best() {
        // In both orders, an item comes after all that dominate it.
        int[] cheapestFirst = items.sorted(items.sorted(items.items(), item -> -items.gain(item)), items::cost);
        cheapestFirst = Dominance.removeDominated(items, cheapestFirst);
        Side cheap = new Side(cheapestFirst);
        Side rich = new Side(items.sorted(cheapestFirst, item -> -items.gain(item)));
        long nextPairing = 1 << 16;
        long steps = 0;
        for (int left = cheapestFirst.length; left > 0; left--) {
            Side shorter = rich.sets.size() <= cheap.sets.size() ? rich : cheap;
            steps += shorter.addNext();
            if (steps >= nextPairing) {
                // Early pairs are not the best yet, but they are something to show if time runs out.
                pair(rich.sets, cheap.sets);
                nextPairing = 2 * steps;
            }
            if (incumbent.isProved()) {
                return incumbent.best();
            }
        }
        pair(rich.sets, cheap.sets);
        return incumbent.best();
    }

    /** Sets that cost more gain more, so the best partner is the most expensive that fits. It only ever moves down. */
    private void pair(UndominatedSets first, UndominatedSets second) {
        long maxGain = 0;
        for (boolean offering : new boolean[] {false, true}) {
            int partner = second.size() - 1;
            for (int set = 0; set < first.size(); set++) {
                while (partner >= 0 && first.cost(set) + second.cost(partner) > items.arrows()) {
                    partner--;
                }
                if (partner < 0) {
                    break;
                }
                long gain = first.gain(set) + second.gain(partner);
                maxGain = Math.max(maxGain, gain);
                // Making a set takes long, so the first pass only finds the gain that is worth it.
                if (offering
                        && gain == maxGain
                        && incumbent.isMatchedBy(first.cost(set) + second.cost(partner), gain)) {
                    BitSet both = first.items(set);
                    both.or(second.items(partner));
                    incumbent.offer(items.setOf(both));
                    incumbent.step(items.size());
                }
            }
            incumbent.step(first.size());
        }
    }

    private final class Side {
        final UndominatedSets sets = new UndominatedSets(items, incumbent);
        private final int[] order;
        private int next;

        /** What all items cost that could still join a set of this list. */
        private long costToCome;

        private int neverTaken = -1;

        Side(int[] order) {
            this.order = order;
            costToCome = Arrays.stream(order).mapToLong(items::cost).sum();
        }

        /** An item that adds no set is not in the best one, and then neither is any that it dominates. */
        int addNext() {
            while (used.get(order[next])) {
                next++;
            }
            int item = order[next];
            used.set(item);
            costToCome -= items.cost(item);
            if (neverTaken >= 0 && items.dominates(neverTaken, item)) {
                return 0;
            }
            if (!sets.add(item, items.arrows() - costToCome)) {
                neverTaken = item;
            }
            return sets.size();
        }
    }
}
