package dev.archery.internal.run;

import dev.archery.GaveUpException;
import dev.archery.internal.Meter;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.RatioOrder;
import java.util.BitSet;

/** What any attempt has without a search: the items that fit when they are taken in ratio order. */
final class FirstFit {
    static final String ID = "first-fit";

    private FirstFit() {}

    /** Fills up twice, since one large break item may gain more than all that come before it. */
    static ItemSet of(Knapsack items) {
        try {
            RatioOrder order = Meter.outside(items::ratioOrder);
            ItemSet plain = fill(items, order, -1);
            ItemSet withTheBreakItem = fill(items, order, items.breakItem());
            return withTheBreakItem.isBetterThan(plain) ? withTheBreakItem : plain;
        } catch (GaveUpException | OutOfMemoryError noRoomToSort) {
            return items.greedy();
        }
    }

    private static ItemSet fill(Knapsack items, RatioOrder order, int first) {
        BitSet taken = new BitSet();
        long room = items.arrows() - (first < 0 ? 0 : items.cost(first));
        for (int index = 0; index < items.size(); index++) {
            int item = order.item(index);
            boolean fits = item != first && items.cost(item) <= room;
            taken.set(item, fits || item == first);
            room -= fits ? items.cost(item) : 0;
        }
        return items.setOf(taken);
    }
}
