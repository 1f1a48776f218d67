package dev.archery.strategies.dp.bound;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Products;
import dev.archery.strategies.dp.bound.Relaxation.Cardinality;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Tighter bounds from a limit on the number of items, after Martello, Pisinger and Toth's combo.
 *
 * <p>The greedy bound takes a fraction of a ring, but a set has a whole number of them: no more than the greedy set, or
 * at least one more. For either count, and any multiplier for the arrows, the best that so many rings can do is a
 * bound. Each such choice of rings is a line in that multiplier. The lowest bound is found by keeping one choice that
 * costs too much and one that fits, and trying the multiplier at which their lines cross.
 */
final class CardinalityBound {
    private static final int MOST_ROUNDS = 40;
    private static final int BUCKETS = 1 << 10;

    /** The rings that Apeach did not hit gain by another rule and cost 1, so counting them would make the limit weak. */
    private static final long LEAST_COUNTED = 2;

    /** The smallest items that count as large are so many times smaller than the break item. */
    private static final int MOST_SHRINKING = 16;

    /** Some open items, given by their places. The pivot is the least profitable of them. */
    private static final class Choice {
        final boolean[] chosen;
        long cost;
        long gain;
        int pivot;

        Choice(int places) {
            chosen = new boolean[places];
        }
    }

    private final Subproblem problem;
    private final long leastCounted;

    /** The open items, with those that are counted first. */
    private final int[] open;

    private final int counted;
    private final long[] costs;
    private final long[] gains;
    private final boolean[] isHeld;
    private final double[] profits;

    /** The arrows that the start set has for the open items. */
    private final long room;

    // Of the open items that the start set holds: how many are counted, and what all cost and gain.
    private int held;
    private long heldCost;
    private long heldGain;

    private CardinalityBound(Subproblem problem, long leastCounted) {
        this.leastCounted = leastCounted;
        this.problem = problem;
        int length = Guard.reserve(problem.open.length, 4 * Long.BYTES);
        costs = new long[length];
        gains = new long[length];
        open = new int[length];
        int front = 0;
        for (int i = 0, back = length; i < length; i++) {
            open[problem.items.cost(problem.open[i]) >= leastCounted ? front++ : --back] = problem.open[i];
        }
        counted = front;
        profits = new double[counted];
        isHeld = new boolean[length];
        for (int place = 0; place < length; place++) {
            int item = open[place];
            costs[place] = problem.items.cost(item);
            gains[place] = problem.items.gain(item);
            isHeld[place] = problem.start.holds(item);
            int copies = isHeld[place] ? 1 : 0;
            heldCost += copies * costs[place];
            heldGain += copies * gains[place];
            held += place < counted ? copies : 0;
        }
        room = problem.items.arrows() - problem.start.cost() + heldCost;
    }

    /** Returns subproblems that share all of this one's sets, the most promising first, or none if counts say nothing. */
    static List<Subproblem> split(Subproblem problem) {
        return split(problem, LEAST_COUNTED);
    }

    /**
     * Does the same by the number of large items. Where the rate of gain falls with the size, as with a tiered fee, the
     * bound on all items is weak: it gives a tiny item back for next to nothing, and takes a part of one more large one.
     */
    static List<Subproblem> splitByLargeItems(Subproblem problem) {
        List<Subproblem> best = List.of();
        long cost = problem.items.cost(problem.items.breakItem());
        for (int shrinking = 2; shrinking <= MOST_SHRINKING && cost / shrinking > LEAST_COUNTED; shrinking *= 2) {
            List<Subproblem> parts = split(problem, cost / shrinking);
            if (best.isEmpty()
                    || (!parts.isEmpty() && parts.get(0).bound() < best.get(0).bound())) {
                best = parts;
            }
        }
        return best;
    }

    private static List<Subproblem> split(Subproblem problem, long leastCounted) {
        CardinalityBound count = new CardinalityBound(problem, leastCounted);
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
    static List<Subproblem> splitByEachCount(Subproblem problem, int mostCounts) {
        CardinalityBound bound = new CardinalityBound(problem, LEAST_COUNTED);
        long[] gains = bound.gains;
        long step = Products.commonDivisor(
                gains.length, place -> Math.abs(gains[place] - (place < bound.counted ? gains[0] : 0)));
        if (step <= problem.items.gainStep()) {
            return List.of();
        }
        List<Relaxation> parts = new ArrayList<>();
        return bound.addCounts(bound.held, -mostCounts, step, parts)
                        && bound.addCounts(bound.held + 1, mostCounts, step, parts)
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
            long most = relaxation.bound(0);
            if (relaxation.cardinality == rest
                    && parts.stream().filter(part -> part.bound(0) > most).count() >= 2) {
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
        Choice richest = best(count, 1, 0);
        return richest.cost <= room ? relaxation(richest, 0, richest.pivot) : lowestBound(count, richest, fitting);
    }

    private Relaxation lowestBound(int count, Choice overweight, Choice fitting) {
        for (int round = 1; ; round++) {
            double multiplier =
                    Math.max(0, (double) (overweight.gain - fitting.gain) / (overweight.cost - fitting.cost));
            Choice next = best(count, 1, multiplier);
            boolean isNoBetter = Products.compare(
                            next.gain - fitting.gain,
                            overweight.cost - fitting.cost,
                            overweight.gain - fitting.gain,
                            next.cost - fitting.cost)
                    <= 0;
            if (isNoBetter || round == MOST_ROUNDS) {
                problem.incumbent.offer(setOf(fitting));
                // A search does best from a start that spends about the right number of arrows.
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

    private Relaxation relaxation(Choice base, double arrowMultiplier, int pivot) {
        double itemMultiplier = gains[pivot] - arrowMultiplier * costs[pivot];
        double excess = 0;
        for (int place = 0; place < costs.length; place++) {
            double surplus = profit(place, 1, arrowMultiplier) - (place < counted ? itemMultiplier : 0);
            if (base.chosen[place] != (surplus > 0)) {
                excess += Math.abs(surplus);
            }
        }
        return new Relaxation(
                problem.items, setOf(base), arrowMultiplier, itemMultiplier, leastCounted, open[pivot], excess);
    }

    private ItemSet setOf(Choice choice) {
        int[] flipped = new int[costs.length];
        int count = 0;
        for (int place = 0; place < costs.length; place++) {
            if (choice.chosen[place] != isHeld[place]) {
                flipped[count++] = open[place];
            }
        }
        return problem.start.flip(Arrays.copyOf(flipped, count));
    }

    private Choice greedy(boolean withBreakItem) {
        Choice choice = new Choice(costs.length);
        System.arraycopy(isHeld, 0, choice.chosen, 0, costs.length);
        choice.cost = heldCost;
        choice.gain = heldGain;
        for (int place = 0; withBreakItem && place < costs.length; place++) {
            if (open[place] == problem.items.breakItem()) {
                choose(choice, place);
            }
        }
        return choice;
    }

    /**
     * Returns so many counted items with the most profit, and all others that have any. Profit is a share of the gain,
     * less the charge for the arrows.
     */
    private Choice best(int count, double share, double multiplier) {
        problem.incumbent.step(costs.length);
        double lowest = Double.POSITIVE_INFINITY;
        double highest = Double.NEGATIVE_INFINITY;
        for (int place = 0; place < counted; place++) {
            double profit = profit(place, share, multiplier);
            profits[place] = profit;
            lowest = profit < lowest ? profit : lowest;
            highest = profit > highest ? profit : highest;
        }
        double least = largest(profits, count, lowest, highest);
        Choice choice = new Choice(costs.length);
        for (int place = counted; place < costs.length; place++) {
            if (profit(place, share, multiplier) > 0) {
                choose(choice, place);
            }
        }
        int missing = count;
        long cost = 0;
        long gain = 0;
        for (int place = 0; place < counted; place++) {
            // All ones if the profit is above the least, by the sign of the difference: a branch could not be
            // predicted.
            long above = Double.doubleToRawLongBits(least - profits[place] + 0.0) >> 63;
            choice.chosen[place] = above != 0;
            cost += above & costs[place];
            gain += above & gains[place];
            missing += (int) above;
        }
        choice.cost += cost;
        choice.gain += gain;
        for (int place = 0; missing > 0; place++) {
            if (profits[place] == least) {
                choose(choice, place);
                choice.pivot = place;
                missing--;
            }
        }
        return choice;
    }

    private double profit(int place, double share, double multiplier) {
        return share * Products.asDouble(gains[place]) - multiplier * Products.asDouble(costs[place]);
    }

    private void choose(Choice choice, int place) {
        choice.chosen[place] = true;
        choice.cost += costs[place];
        choice.gain += gains[place];
    }

    /** Returns the {@code k}-th largest number. It counts them into buckets, and sorts only the one that holds it. */
    private static double largest(double[] numbers, int k, double least, double most) {
        if (least == most) {
            return most;
        }
        int[] counts = new int[Math.min(BUCKETS, numbers.length) + 1];
        double scale = (counts.length - 1) / (most - least);
        for (double number : numbers) {
            counts[(int) ((most - number) * scale)]++;
        }
        int bucket = 0;
        for (; counts[bucket] < k; bucket++) {
            k -= counts[bucket];
        }
        double[] inBucket = new double[counts[bucket]];
        int found = 0;
        for (double number : numbers) {
            if ((int) ((most - number) * scale) == bucket) {
                inBucket[found++] = number;
            }
        }
        Arrays.sort(inBucket);
        return inBucket[found - k];
    }
}
