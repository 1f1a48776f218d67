package dev.archery.strategies.dp;

import dev.archery.internal.Greedy;
import dev.archery.internal.Knapsack;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A short cut for boards on which very many sets reach the greedy bound, so that only the tie-break is hard.
 *
 * <p>It grants the tie-break its wishes: from the lowest ring up, it takes every ring that leaves the bound within
 * reach, and then solves the smaller problem that is left. If the result does reach the bound, nothing has more gain or
 * less cost, and no tie could hold a lower ring. If not, only a little time is lost.
 */
final class LowestRingsFirst {
    /** With fewer items than this in play, few sets are likely to reach the bound. */
    private static final int FEWEST_OPEN = 64;

    private final Knapsack items;
    private final Greedy greedy;
    private final int breakItem;

    /** The bound in whole numbers, less the flips made so far. */
    private long costToGo;

    private long gainToGo;

    private LowestRingsFirst(Knapsack items, Greedy greedy) {
        this.items = items;
        this.greedy = greedy;
        breakItem = greedy.breakItem();
        BigInteger breakCost = BigInteger.valueOf(items.cost(breakItem));
        BigInteger breakGain = BigInteger.valueOf(items.gain(breakItem));
        long most = breakGain
                .multiply(BigInteger.valueOf(greedy.slack()))
                .divide(breakCost)
                .longValue();
        gainToGo = most - most % items.gainStep();
        costToGo = breakCost
                .multiply(BigInteger.valueOf(gainToGo))
                .divide(breakGain)
                .longValue();
        costToGo += greedy.couldGain(costToGo, gainToGo) ? 0 : 1;
    }

    /** The greedy set must be marked as taken. Marks the best set instead and returns true, or changes nothing. */
    static boolean reachesTheBound(Knapsack items, Greedy greedy) {
        return new LowestRingsFirst(items, greedy).attempt();
    }

    private boolean attempt() {
        int[] open = IntStream.range(0, items.size()).filter(this::mayFlip).toArray();
        if (open.length < FEWEST_OPEN) {
            return false;
        }
        open = items.lowestFirst(Arrays.stream(open));
        int settled = takeLowest(open);
        if (settled > 0
                && solveRest(Arrays.stream(open, settled, open.length)
                        .filter(this::mayFlip)
                        .toArray())) {
            return true;
        }
        Arrays.stream(open).forEach(item -> items.setTaken(item, item < breakItem));
        return false;
    }

    /**
     * Each flip of an item off the break ratio uses up some of the bound's rounding. This goes on until half of that is
     * gone, which rules out many items, and returns how many it has settled; or 0 if it would get nowhere.
     */
    private int takeLowest(int[] open) {
        long costAtFirst = costToGo;
        long gainAtFirst = gainToGo;
        for (int i = 0; i < open.length; i++) {
            int item = open[i];
            if (item >= breakItem && mayFlip(item)) {
                items.setTaken(item, true);
                costToGo -= items.cost(item);
                gainToGo -= items.gain(item);
                if (!greedy.couldGain(2 * costToGo - costAtFirst, 2 * gainToGo - gainAtFirst)) {
                    return i + 1;
                }
            }
        }
        return 0;
    }

    private boolean solveRest(int[] rest) {
        long cost = costToGo;
        long gain = gainToGo;
        for (int item : rest) {
            cost += item < breakItem ? items.cost(item) : 0;
            gain += item < breakItem ? items.gain(item) : 0;
            items.setTaken(item, false);
        }
        if (cost < 0) {
            return false;
        }
        Knapsack part = items.part(rest, cost);
        ExpandingCore.PACKER.takeBest(part, new Greedy(part));
        return Arrays.stream(rest).filter(items::isTaken).mapToLong(items::gain).sum() == gain;
    }

    private boolean mayFlip(int item) {
        int sign = item < breakItem ? -1 : 1;
        return greedy.couldGain(costToGo - sign * items.cost(item), gainToGo - sign * items.gain(item));
    }
}
