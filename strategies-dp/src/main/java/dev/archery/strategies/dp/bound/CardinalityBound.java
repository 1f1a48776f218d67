package dev.archery.strategies.dp.bound;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Products;
import dev.archery.strategies.dp.bound.Relaxation.Cardinality;
import dev.archery.strategies.dp.bound.Subproblem.Goal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Tighter bounds from a limit on the number of items, after Martello, Pisinger and Toth's combo.
 *
 * <p>The greedy bound takes a fraction of an item, but a set has a whole number of them: no more than the greedy set, or
 * at least one more. For either count, and any multiplier for the cost, the best that this number of items can do is a
 * bound. Each such choice of items is a line in that multiplier. The lowest bound is found by keeping one choice that
 * costs too much and one that fits, and trying the multiplier at which their lines cross.
 */
final class CardinalityBound {
    private static final int MAX_ROUNDS = 40;
    private static final double MARGIN = 0.01;
    private static final int BUCKETS = 1 << 10;

    /** In a contest, the rings that Apeach did not hit gain by another rule and cost 1, so counting them would make the limit weak. */
    private static final long MIN_COUNTED_COST = 2;

    /** The break item costs at most this many times as much as an item that counts as large. */
    private static final int MAX_SIZE_RATIO = 16;

    /** Some open items, given by their indices. The pivot is the least profitable of them. */
    private static final class Choice {
        final boolean[] chosen;
        long cost;
        long gain;
        int pivot;

        Choice(int indices) {
            chosen = new boolean[indices];
        }
    }

    private final Subproblem problem;
    private final long minCountedCost;

    /** The open items, with those that are counted first. */
    private final int[] open;

    private final int counted;
    private final long[] costs;
    private final long[] gains;
    private final boolean[] isHeld;
    private final double[] profits;

    /** The capacity that the start set has for the open items. */
    private final long room;

    // Of the open items that the start set holds: how many are counted, and what all cost and gain.
    private int held;
    private long heldCost;
    private long heldGain;

    private CardinalityBound(Subproblem problem, long minCountedCost) {
        this.minCountedCost = minCountedCost;
        this.problem = problem;
        int length = Guard.reserve(problem.open.length, 4 * Long.BYTES);
        costs = new long[length];
        gains = new long[length];
        open = new int[length];
        int front = 0;
        for (int i = 0, back = length; i < length; i++) {
            open[problem.items.cost(problem.open[i]) >= minCountedCost ? front++ : --back] = problem.open[i];
        }
        counted = front;
        profits = new double[counted];
        isHeld = new boolean[length];
        for (int index = 0; index < length; index++) {
            int item = open[index];
            costs[index] = problem.items.cost(item);
            gains[index] = problem.items.gain(item);
            isHeld[index] = problem.start.holds(item);
            int copies = isHeld[index] ? 1 : 0;
            heldCost += copies * costs[index];
            heldGain += copies * gains[index];
            held += index < counted ? copies : 0;
        }
        room = problem.items.arrows() - problem.start.cost() + heldCost;
    }

    /** Returns subproblems that share all of this one's sets, the most promising first, or none if counts say nothing. */
    static List<Subproblem> split(Subproblem problem) {
        return split(problem, MIN_COUNTED_COST);
    }

    /**
     * Does the same by the number of large items. Where the rate of gain falls with the size, as with a tiered fee, the
     * bound on all items is weak: it gives a tiny item back for next to nothing, and takes a part of one more large one.
     */
    static List<Subproblem> splitByLargeItems(Subproblem problem) {
        List<Subproblem> best = List.of();
        long cost = problem.items.cost(problem.items.breakItem());
        for (int shrinking = 2; shrinking <= MAX_SIZE_RATIO && cost / shrinking > MIN_COUNTED_COST; shrinking *= 2) {
            List<Subproblem> parts = split(problem, cost / shrinking);
            if (best.isEmpty()
                    || (!parts.isEmpty() && parts.get(0).bound() < best.get(0).bound())) {
                best = parts;
            }
            if (!best.isEmpty() && best.get(0).gap() < 0) {
                break;
            }
        }
        return best;
    }

    private static List<Subproblem> split(Subproblem problem, long minCountedCost) {
        CardinalityBound count = new CardinalityBound(problem, minCountedCost);
        if (count.held == 0 || count.held == count.counted) {
            return List.of();
        }
        Relaxation fewer = count.forCount(count.held, count.greedy(false));
        if (fewer.cardinality != Cardinality.AT_MOST) {
            return List.of();
        }
        Choice cheapest = count.best(count.held + 1, 0, 1);
        if (cheapest.cost > count.room) {
            return List.of(problem.boundedBy(fewer));
        }
        Relaxation more = count.lowestBound(count.held + 1, count.greedy(true), cheapest);
        return more.cardinality == Cardinality.AT_LEAST ? mostPromisingFirst(problem, List.of(fewer, more)) : List.of();
    }

    /**
     * Returns a subproblem for each count near the greedy one and for all beyond, the most promising first. That helps where
     * the gains lie a large step apart, as prices that end in 99 do: the count then fixes a total's last digits, which
     * rules out all counts but one or two. Returns none on other boards.
     */
    static List<Subproblem> splitByEachCount(Subproblem problem, int maxCounts) {
        CardinalityBound bound = new CardinalityBound(problem, MIN_COUNTED_COST);
        long[] gains = bound.gains;
        long step = Products.commonDivisor(
                gains.length, index -> Math.abs(gains[index] - (index < bound.counted ? gains[0] : 0)));
        if (step <= problem.items.gainStep()) {
            return List.of();
        }
        List<Relaxation> parts = new ArrayList<>();
        return bound.addCounts(bound.held, -maxCounts, step, parts)
                        && bound.addCounts(bound.held + 1, maxCounts, step, parts)
                ? mostPromisingFirst(problem, parts)
                : List.of();
    }

    /**
     * Goes from one count up or down until all the rest promise less than two of the parts. Returns false if too far.
     */
    private boolean addCounts(int first, int reach, long step, List<Relaxation> parts) {
        Cardinality rest = reach > 0 ? Cardinality.AT_LEAST : Cardinality.AT_MOST;
        for (int count = first;
                count > 0 && count <= counted && count != first + reach;
                count += Integer.signum(reach)) {
            Choice cheapest = best(count, 0, 1);
            if (cheapest.cost > room) {
                return true;
            }
            Relaxation relaxation = forCount(count, cheapest);
            long max = relaxation.bound(0);
            if (relaxation.cardinality == rest
                    && parts.stream().filter(part -> part.bound(0) > max).count() >= 2) {
                return parts.add(relaxation);
            }
            parts.add(relaxation.forTheCountOfTheBase(step));
        }
        return false;
    }

    private static List<Subproblem> mostPromisingFirst(Subproblem problem, List<Relaxation> parts) {
        return parts.stream()
                .sorted(Comparator.comparingLong(part -> -part.bound(0)))
                .map(problem::boundedBy)
                .toList();
    }

    private Relaxation forCount(int count, Choice fitting) {
        Choice mostGainful = best(count, 1, 0);
        return mostGainful.cost <= room
                ? relaxation(mostGainful, 0, mostGainful.pivot)
                : lowestBound(count, mostGainful, fitting);
    }

    private Relaxation lowestBound(int count, Choice overweight, Choice fitting) {
        for (int round = 1; ; round++) {
            double multiplier =
                    Math.max(0, (double) (overweight.gain - fitting.gain) / (overweight.cost - fitting.cost));
            Choice next = best(count, 1, multiplier);
            if (isOutOfReach(next, multiplier)) {
                return relaxation(next, multiplier, next.pivot);
            }
            boolean isNoBetter = Products.compare(
                            next.gain - fitting.gain,
                            overweight.cost - fitting.cost,
                            overweight.gain - fitting.gain,
                            next.cost - fitting.cost)
                    <= 0;
            if (isNoBetter || round == MAX_ROUNDS) {
                problem.incumbent.offer(setOf(fitting));
                // A search does best from a start that costs about the capacity.
                return relaxation(
                        overweight.cost - room < room - fitting.cost ? overweight : fitting, multiplier, next.pivot);
            }
            if (next.cost > room) {
                overweight = next;
            } else {
                fitting = next;
            }
        }
    }

    /** Says whether the bound is low enough already. It only saves rounds, so rounding does no harm. */
    private boolean isOutOfReach(Choice best, double multiplier) {
        Goal goal = problem.goal();
        double lead = (double) (best.gain - heldGain + problem.start.gain() - goal.gain());
        long cost = best.cost - heldCost + problem.start.cost();
        return lead + multiplier * (goal.cost() - cost) < -MARGIN
                && lead + multiplier * (goal.maxCost() - cost) < problem.items.gainStep() - MARGIN;
    }

    private Relaxation relaxation(Choice base, double costMultiplier, int pivot) {
        double itemMultiplier = gains[pivot] - costMultiplier * costs[pivot];
        double excess = 0;
        for (int index = 0; index < costs.length; index++) {
            double surplus = profit(index, 1, costMultiplier) - (index < counted ? itemMultiplier : 0);
            if (base.chosen[index] != (surplus > 0)) {
                excess += Math.abs(surplus);
            }
        }
        return new Relaxation(
                problem.items, setOf(base), costMultiplier, itemMultiplier, minCountedCost, open[pivot], excess);
    }

    private ItemSet setOf(Choice choice) {
        int[] flipped = new int[costs.length];
        int count = 0;
        for (int index = 0; index < costs.length; index++) {
            if (choice.chosen[index] != isHeld[index]) {
                flipped[count++] = open[index];
            }
        }
        return problem.start.flip(Arrays.copyOf(flipped, count));
    }

    private Choice greedy(boolean withBreakItem) {
        Choice choice = new Choice(costs.length);
        System.arraycopy(isHeld, 0, choice.chosen, 0, costs.length);
        choice.cost = heldCost;
        choice.gain = heldGain;
        for (int index = 0; withBreakItem && index < costs.length; index++) {
            if (open[index] == problem.items.breakItem()) {
                choose(choice, index);
            }
        }
        return choice;
    }

    /**
     * Returns the {@code count} counted items with the most profit, and all others that have any. Profit is a share of the gain,
     * less the charge for the cost.
     */
    private Choice best(int count, double share, double multiplier) {
        problem.incumbent.step(costs.length);
        double lowest = Double.POSITIVE_INFINITY;
        double highest = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < counted; index++) {
            double profit = profit(index, share, multiplier);
            profits[index] = profit;
            lowest = profit < lowest ? profit : lowest;
            highest = profit > highest ? profit : highest;
        }
        double min = largest(profits, count, lowest, highest);
        Choice choice = new Choice(costs.length);
        for (int index = counted; index < costs.length; index++) {
            if (profit(index, share, multiplier) > 0) {
                choose(choice, index);
            }
        }
        int missing = count;
        long cost = 0;
        long gain = 0;
        for (int index = 0; index < counted; index++) {
            // All ones if the profit is above the least, by the sign of the difference: a branch could not be
            // predicted.
            long above = Double.doubleToRawLongBits(min - profits[index] + 0.0) >> 63;
            choice.chosen[index] = above != 0;
            cost += above & costs[index];
            gain += above & gains[index];
            missing += (int) above;
        }
        choice.cost += cost;
        choice.gain += gain;
        for (int index = 0; missing > 0; index++) {
            if (profits[index] == min) {
                choose(choice, index);
                choice.pivot = index;
                missing--;
            }
        }
        return choice;
    }

    private double profit(int index, double share, double multiplier) {
        return share * Products.asDouble(gains[index]) - multiplier * Products.asDouble(costs[index]);
    }

    private void choose(Choice choice, int index) {
        choice.chosen[index] = true;
        choice.cost += costs[index];
        choice.gain += gains[index];
    }

    /** Returns the {@code k}-th largest number. It counts them into buckets, and sorts only the one that holds it. */
    private static double largest(double[] numbers, int k, double min, double max) {
        if (min == max) {
            return max;
        }
        int[] counts = new int[Math.min(BUCKETS, numbers.length) + 1];
        double scale = (counts.length - 1) / (max - min);
        for (double number : numbers) {
            counts[(int) ((max - number) * scale)]++;
        }
        int bucket = 0;
        for (; counts[bucket] < k; bucket++) {
            k -= counts[bucket];
        }
        double[] inBucket = new double[counts[bucket]];
        int found = 0;
        for (double number : numbers) {
            if ((int) ((max - number) * scale) == bucket) {
                inBucket[found++] = number;
            }
        }
        Arrays.sort(inBucket);
        return inBucket[found - k];
    }
}
