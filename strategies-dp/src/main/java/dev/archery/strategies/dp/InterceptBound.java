package dev.archery.strategies.dp;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.Products;
import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.search.Search;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;

/**
 * A bound for items that lie on a few parallel lines, as with a fee that has several fixed charges. Each gain is then a common slope times
 * the cost, plus an intercept. So no set gains more than the slope times the capacity, plus the best total of intercepts. Finding that total is a
 * knapsack with few different gains, which is usually easy. It finds no set itself, and is solved once another search has reached its bound.
 */
final class InterceptBound implements Search {
    private static final int MAX_LINES = 8;

    /** With a slope of smaller whole numbers, the totals that are multiplied by them do not overflow. */
    private static final double MAX_PRODUCT = 0x1p61;

    /** The limit for the gain of any knapsack's item. */
    private static final long MAX_INTERCEPT = 1_000_000_000_000L;

    /** The knapsack of the intercepts gets this many steps, and this many for each item. With large intercepts it can be hard. */
    private static final long STEPS = 20_000;

    private static final long STEPS_PER_ITEM = 8;

    /** Solves the knapsack of the intercepts, or notes that it is too hard. */
    private final class Solver implements KnapsackStrategy {
        @Override
        public String id() {
            return "intercepts";
        }

        @Override
        public ItemSet pack(Knapsack intercepts, Incumbent incumbent) {
            isTooHard |= maker.apply(Subproblem.whole(intercepts, incumbent)).advance(budget()) != Status.SOLVED;
            return incumbent.best();
        }
    }

    private final Subproblem problem;
    private final Knapsack items;
    private final Function<Subproblem, Search> maker;
    private final long rise;
    private final long run;

    /** The closed items that every set holds. */
    private final ItemSet others;

    /** Like each intercept, this total is multiplied by the run. It holds for the sets that gain at least {@link #forGain}. */
    private long maxIntercepts;

    private long forGain = -1;
    private boolean hasNegativeIntercepts;
    private boolean isTooHard;
    private long savedSteps;

    /** The maker gives the search for the knapsack of the intercepts. */
    static Search of(Subproblem problem, Function<Subproblem, Search> maker) {
        Knapsack items = problem.items;
        int[] open = problem.open;
        Set<Double> triedSlopes = new HashSet<>();
        // Two of the first MAX_LINES + 1 items share a line. More are tried, since two equal items give no slope.
        for (int second = 1; second <= 2 * MAX_LINES && second < open.length; second++) {
            for (int first = 0; first < second; first++) {
                long rise = items.gain(open[second]) - items.gain(open[first]);
                long run = items.cost(open[second]) - items.cost(open[first]);
                if (Long.signum(rise) * Long.signum(run) > 0 && triedSlopes.add((double) rise / run)) {
                    long divisor = Products.commonDivisor(2, index -> Math.abs(index == 0 ? rise : run));
                    if (areOnFewLines(problem, Math.abs(rise) / divisor, Math.abs(run) / divisor)) {
                        return new InterceptBound(problem, maker, Math.abs(rise) / divisor, Math.abs(run) / divisor);
                    }
                }
            }
        }
        return Search.ended(Status.ABANDONED);
    }

    private static boolean areOnFewLines(Subproblem problem, long rise, long run) {
        Knapsack items = problem.items;
        if ((double) run * items.totalGain() + (double) rise * items.arrows() > MAX_PRODUCT) {
            return false;
        }
        long[] lines = new long[MAX_LINES + 1];
        int count = 0;
        for (int item : problem.open) {
            lines[count] = run * items.gain(item) - rise * items.cost(item);
            int line = 0;
            while (lines[line] != lines[count]) {
                line++;
            }
            if (Math.abs(lines[line]) > MAX_INTERCEPT || (line == count && count++ == MAX_LINES)) {
                return false;
            }
        }
        return count > 1;
    }

    private InterceptBound(Subproblem problem, Function<Subproblem, Search> maker, long rise, long run) {
        this.problem = problem;
        this.maker = maker;
        this.rise = rise;
        this.run = run;
        items = problem.items;
        others = problem.startWithout(problem.open);
    }

    private long budget() {
        return STEPS + STEPS_PER_ITEM * problem.open.length;
    }

    private long intercept(int item) {
        return run * items.gain(item) - rise * items.cost(item);
    }

    @Override
    public Status advance(long steps) {
        ItemSet best = problem.incumbent.best();
        savedSteps += steps;
        if (forGain < 0 || (hasNegativeIntercepts && best.gain() > forGain && savedSteps > budget())) {
            savedSteps = 0;
            maxIntercepts = mostIntercepts(best.gain());
            forGain = best.gain();
        }
        if (isTooHard) {
            return Status.ABANDONED;
        }
        boolean isOpen = maxGain(items.arrows()) >= best.gain() + items.gainStep()
                || maxGain(items.mostCostToMatch(best)) >= best.gain();
        return isOpen ? Status.WAITING : Status.SOLVED;
    }

    @Override
    public long bound() {
        return forGain < 0 || isTooHard ? Long.MAX_VALUE : maxGain(items.arrows());
    }

    private long maxGain(long cost) {
        return others.gain() + Math.floorDiv(rise * (cost - others.cost()) + maxIntercepts, run);
    }

    /**
     * The capacity limits the positive intercepts that a set can collect. The negative ones it would rather leave out, and those are
     * limited by the gain that it can do without.
     */
    private long mostIntercepts(long gain) {
        long negative = 0;
        long spareGain = others.gain() - gain;
        for (int item : problem.open) {
            negative += Math.min(0, intercept(item));
            spareGain += items.gain(item);
        }
        hasNegativeIntercepts = negative < 0;
        return best(1, items.arrows() - others.cost()) + negative + best(-1, spareGain);
    }

    private long best(int sign, long capacity) {
        long[] sizes = new long[Guard.reserve(problem.open.length, 2 * Long.BYTES)];
        long[] values = new long[sizes.length];
        int count = 0;
        for (int item : problem.open) {
            sizes[count] = sign > 0 ? items.cost(item) : items.gain(item);
            values[count] = sign * intercept(item);
            count += values[count] > 0 && sizes[count] <= capacity ? 1 : 0;
        }
        Knapsack intercepts = Knapsack.of(sizes, values, count, Math.max(0, capacity), false);
        return Incumbent.search(intercepts, new Solver(), (own, bound) -> own).gain();
    }
}
