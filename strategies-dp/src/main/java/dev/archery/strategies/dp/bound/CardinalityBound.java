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

    /** The open items, with those that are counted first. */
    private final int[] open;

    private final int counted;
    private final long[] costs;
    private final long[] gains;
    private final double[] profits;

    /** The arrows and the count that the start set has for the open items. */
    private long room;

    private int held;

    private CardinalityBound(Subproblem problem) {
        this.problem = problem;
        int length = Guard.reserve(problem.open.length, 4 * Long.BYTES);
        costs = new long[length];
        gains = new long[length];
        open = new int[length];
        int front = 0;
        for (int i = 0, back = length; i < length; i++) {
            open[Relaxation.isCounted(problem.items.cost(problem.open[i])) ? front++ : --back] = problem.open[i];
        }
        counted = front;
        profits = new double[counted];
        room = problem.items.arrows() - problem.start.cost();
        for (int place = 0; place < length; place++) {
            int item = open[place];
            costs[place] = problem.items.cost(item);
            gains[place] = problem.items.gain(item);
            if (problem.start.holds(item)) {
                room += costs[place];
                held += place < counted ? 1 : 0;
            }
        }
    }

    /** Returns subproblems that share all of this one's sets, the most promising first, or none if counts say nothing. */
    static List<Subproblem> split(Subproblem problem) {
        CardinalityBound count = new CardinalityBound(problem);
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
        CardinalityBound bound = new CardinalityBound(problem);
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
            double surplus = gains[place] - arrowMultiplier * costs[place] - (place < counted ? itemMultiplier : 0);
            excess += Math.max(0, base.chosen[place] ? -surplus : surplus);
        }
        return new Relaxation(problem.items, setOf(base), arrowMultiplier, itemMultiplier, open[pivot], excess);
    }

    private ItemSet setOf(Choice choice) {
        int[] flipped = new int[costs.length];
        int count = 0;
        for (int place = 0; place < costs.length; place++) {
            if (choice.chosen[place] != problem.start.holds(open[place])) {
                flipped[count++] = open[place];
            }
        }
        return problem.start.flip(Arrays.copyOf(flipped, count));
    }

    private Choice greedy(boolean withBreakItem) {
        Choice choice = new Choice(costs.length);
        for (int place = 0; place < costs.length; place++) {
            int item = open[place];
            if (problem.start.holds(item) || (withBreakItem && item == problem.items.breakItem())) {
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
        for (int place = 0; place < counted; place++) {
            profits[place] = share * gains[place] - multiplier * costs[place];
        }
        double least = largest(profits, count);
        Choice choice = new Choice(costs.length);
        for (int place = counted; place < costs.length; place++) {
            if (share * gains[place] > multiplier * costs[place]) {
                choose(choice, place);
            }
        }
        int missing = count;
        for (int place = 0; place < counted; place++) {
            // 1 if the profit is above the least, by the sign of the difference: a branch could not be predicted.
            long above = Double.doubleToRawLongBits(least - profits[place] + 0.0) >>> 63;
            choice.chosen[place] = above == 1;
            choice.cost += above * costs[place];
            choice.gain += above * gains[place];
            missing -= (int) above;
        }
        for (int place = 0; missing > 0; place++) {
            if (profits[place] == least) {
                choose(choice, place);
                choice.pivot = place;
                missing--;
            }
        }
        return choice;
    }

    private void choose(Choice choice, int place) {
        choice.chosen[place] = true;
        choice.cost += costs[place];
        choice.gain += gains[place];
    }

    /** Returns the {@code k}-th largest number. It counts them into buckets, and sorts only the one that holds it. */
    private static double largest(double[] numbers, int k) {
        double least = numbers[0];
        double most = least;
        for (double number : numbers) {
            least = number < least ? number : least;
            most = number > most ? number : most;
        }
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
