package dev.archery.strategies.dp;

import dev.archery.internal.Guard;
import dev.archery.internal.Knapsack;
import java.util.stream.IntStream;

/**
 * A short cut for strongly correlated boards, where ratios decide almost nothing: the bound by the number of rings,
 * after Martello, Pisinger and Toth's combo.
 *
 * <p>If each ring that Apeach hit gains so much for each arrow plus a fixed bonus, a set's gain follows from its cost
 * and its count. Only so many rings fit, and they can use only so many arrows. The count and cost that promise most are
 * thus a bound, and if a set has exactly those, the tie-break need choose only among such sets.
 */
final class CountBound {
    /** A million products below this add up without overflow. */
    private static final long LARGEST_PRODUCT = 1L << 41;

    /** So many rings that Apeach did not hit, and so many that she did at this cost, would gain this much. */
    private record Plan(int unhit, int count, long cost, long gain) {}

    private final Knapsack items;
    private final long perArrow;
    private final long bonus;
    private final Knapsack unhit;
    private final ExactPick hit;

    private Plan best = new Plan(0, 0, 0, -1);
    private boolean tied;

    private CountBound(Knapsack items, long perArrow, long bonus) {
        this.items = items;
        this.perArrow = perArrow;
        this.bonus = bonus;
        Guard.reserve(items.size(), 6 * Long.BYTES);
        unhit = items.part(all(items).filter(item -> items.cost(item) == 1).toArray(), 0);
        unhit.sort(0, unhit.size());
        hit = new ExactPick(items, items.lowestFirst(hitItems(items)));
    }

    /** Marks the best set and returns true, or changes nothing. */
    static boolean reachesTheBound(Knapsack items) {
        int first = hitItems(items).findFirst().orElse(0);
        int second = hitItems(items)
                .filter(item -> items.cost(item) != items.cost(first))
                .findFirst()
                .orElse(first);
        if (second == first) {
            return false;
        }
        long perArrow = (items.gain(second) - items.gain(first)) / (items.cost(second) - items.cost(first));
        if (perArrow <= 0 || perArrow > LARGEST_PRODUCT / items.costCeiling()) {
            return false;
        }
        long bonus = items.gain(first) - perArrow * items.cost(first);
        return bonus != 0
                && hitItems(items).allMatch(item -> items.gain(item) == perArrow * items.cost(item) + bonus)
                && new CountBound(items, perArrow, bonus).attempt();
    }

    private static IntStream all(Knapsack items) {
        return IntStream.range(0, items.size());
    }

    private static IntStream hitItems(Knapsack items) {
        return all(items).filter(item -> items.cost(item) > 1);
    }

    /** The rings that Apeach did not hit gain by another rule. They cost one arrow each, so the best go first. */
    private boolean attempt() {
        long gain = 0;
        for (int count = 0; count <= Math.min(unhit.size(), items.arrows()); count++) {
            gain += count > 0 ? unhit.gain(count - 1) : 0;
            weighPlans(count, gain);
        }
        if (tied || !hit.find(best.count(), best.cost())) {
            return false;
        }
        all(items).forEach(item -> items.setTaken(item, false));
        unhit.takeFirst(best.unhit());
        hit.take();
        return true;
    }

    /** A bonus calls for as many rings as fit. A penalty calls for as few as use up the arrows, or one fewer. */
    private void weighPlans(int unhitCount, long unhitGain) {
        long arrows = items.arrows() - unhitCount;
        int most = hit.cheapestThatFit(arrows);
        int fewest = bonus > 0 ? most : hit.dearestThatFit(arrows);
        for (int count = fewest; count <= Math.min(fewest + 1, most); count++) {
            long cost = Math.min(arrows, hit.costOfDearest(count));
            long gain = unhitGain + perArrow * cost + bonus * count;
            if (gain >= best.gain()) {
                tied = gain == best.gain();
                best = new Plan(unhitCount, count, cost, gain);
            }
        }
    }
}
