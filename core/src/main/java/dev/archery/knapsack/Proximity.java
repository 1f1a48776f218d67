package dev.archery.knapsack;

/**
 * Says by how many copies of each kind a best choice needs to differ from the greedy one. There are three limits.
 *
 * <ul>
 *   <li>Some best choice differs in at most twice as many copies as the largest weight. Among more, some that are added would
 *       weigh just as much as some that are removed, and undoing both would lose nothing.
 *   <li>Each copy that differs loses its reduced cost against the greedy bound, and a best choice loses no more than the greedy one.
 *   <li>The break kind has no reduced cost. But a best choice weighs no less than the greedy one, so that kind only makes up for
 *       the others and fills the room.
 * </ul>
 */
final class Proximity {
    /** More than the relative error of a product, and than that of adding up a million positive numbers. */
    private static final double ERROR_OF_A_PRODUCT = 0x1p-50;

    private static final double ROUNDED_UP = 1 + 0x1p-30;

    private Proximity() {}

    /**
     * Returns the limit for each kind.
     *
     * @param breakKind the first in ratio order of which not all copies fit, or -1
     * @param room the capacity that the greedy choice leaves
     */
    static long[] of(long[] profits, long[] weights, long[] copies, int breakKind, long room) {
        long[] reach = new long[weights.length];
        if (breakKind < 0) {
            return reach;
        }
        long window = 0;
        for (int kind = 0; kind < reach.length; kind++) {
            window = Math.max(window, copies[kind] > 0 ? 2 * weights[kind] : 0);
        }
        double breakProfit = (double) profits[breakKind];
        double breakWeight = (double) weights[breakKind];
        // The gap and the reduced costs are both multiplied by the break kind's weight.
        double gap = breakProfit * (double) room * ROUNDED_UP;
        double toMakeUp = (double) room;
        for (int kind = 0; kind < reach.length; kind++) {
            double profit = (double) profits[kind] * breakWeight;
            double charge = (double) weights[kind] * breakProfit;
            double reducedCost = Math.abs(profit - charge) - ERROR_OF_A_PRODUCT * (profit + charge);
            reach[kind] =
                    Math.min(Math.min(window, copies[kind]), reducedCost > 0 ? (long) (gap / reducedCost) : window);
            toMakeUp += kind == breakKind ? 0 : (double) reach[kind] * (double) weights[kind];
        }
        reach[breakKind] = Math.min(window, (long) (toMakeUp * ROUNDED_UP / breakWeight));
        return reach;
    }
}
