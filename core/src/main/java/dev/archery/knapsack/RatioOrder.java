package dev.archery.knapsack;

/**
 * The items of a knapsack with more gain for each arrow first, and among equal ratios the lower ring, or in a packing
 * the earlier item. It bounds a search that decides the items in this order. It is immutable.
 */
public final class RatioOrder {
    private final Knapsack items;
    private final int[] order;

    /** What all the items before a place cost and gain together. */
    private final long[] costBefore;

    private final long[] gainBefore;

    RatioOrder(Knapsack items) {
        this.items = items;
        Guard.reserve(items.size(), Buckets.BYTES_TO_SORT + 2 * Long.BYTES);
        order = sort(items, items.items());
        costBefore = new long[order.length + 1];
        gainBefore = new long[order.length + 1];
        for (int place = 0; place < order.length; place++) {
            costBefore[place + 1] = costBefore[place] + items.cost(order[place]);
            gainBefore[place + 1] = gainBefore[place] + items.gain(order[place]);
        }
    }

    /** The items must be in rising order. A packing keeps that among equal ratios. */
    static int[] sort(Knapsack items, int[] some) {
        return items.inExactOrder(
                Buckets.sort(items.breaksTies() ? Buckets.sort(some, items::rank) : some, items::ratioKey));
    }

    /** {@return the item at a place in the order} */
    public int item(int place) {
        return order[place];
    }

    /**
     * {@return false only if a set of the earlier items cannot beat its rival by adding items from a place on} To beat
     * it is to gain more, or as much for fewer arrows, or where ties are broken, for as many.
     *
     * @param place the first place that is not decided, up to the number of items
     */
    public boolean isPromising(int place, long cost, long gain, ItemSet rival) {
        return couldGain(place, items.arrows() - cost, rival.gain() + items.gainStep() - gain)
                || couldGain(place, items.mostCostToMatch(rival) - cost, rival.gain() - gain);
    }

    /** Spends the arrows in ratio order, with a fraction of the first item that does not fit. Nothing gains more. */
    private boolean couldGain(int place, long arrows, long wanted) {
        if (arrows < 0) {
            return false;
        }
        long reach = costBefore[place] + arrows;
        int partial = SortedArrays.firstAbove(costBefore, place + 1, reach) - 1;
        long missing = wanted - (gainBefore[partial] - gainBefore[place]);
        if (partial == order.length) {
            return missing <= 0;
        }
        int item = order[partial];
        return Products.compare(reach - costBefore[partial], items.gain(item), missing, items.cost(item)) >= 0;
    }
}
