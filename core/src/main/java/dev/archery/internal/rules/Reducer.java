package dev.archery.internal.rules;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Builds a subproblem's rules into knapsacks, has them solved, and keeps what their answers show. */
final class Reducer {
    /** One is without values, and one is for each of two penalties. */
    static final int MAX_KNAPSACKS = 3;

    /**
     * A safe penalty must exceed the distance from the linear bound to the optimum, which is not known yet. That is nearly always
     * below this many times the largest value, and smaller numbers keep the strategies' bounds sharp.
     */
    private static final int FIRST_PENALTY_FACTOR = 4;

    private static final int BULK = 100;

    private final Subproblem sub;
    private final Problem problem;
    private final LinearRelaxation linear;
    private final Tally tally;
    private final boolean isExact;

    /** The value of the best choice so far, or until there is one, a value that every choice reaches. */
    private long value;

    private long @Nullable [] best;
    private long bound;

    /** Whether the last answer has the wrong count or misses an exact total, which a stricter knapsack would mend. */
    private boolean wasTooLax;

    Reducer(Subproblem sub, LinearRelaxation linear, Tally tally) {
        this.sub = sub;
        this.linear = linear;
        this.tally = tally;
        problem = sub.problem;
        isExact = problem.weight().isExact();
        value = Totals.min(problem.values, problem.useful);
        bound = sub.part.bound - sub.baseValue();
    }

    /** Tightens the part's bound, and gives it its best choice if that is found. Returns false if it has no choice at all. */
    boolean run() {
        if (isInBulk()) {
            tryBranching();
        }
        // The whole problem first gets any exact fit, which is worth having if time runs out.
        if (sub.isWhole()) {
            findAnyExactFit();
        }
        if (isOpen() && FewestCopies.suits(problem)) {
            tryFewerCopies();
        }
        if (!sub.isWhole()) {
            findAnyExactFit();
        }
        long penalty =
                Math.min(safePenalty(), 1 + FIRST_PENALTY_FACTOR * Totals.largest(problem.values, problem.useful));
        // A range of counts that has no price is likely to be met by itself.
        boolean withCount = problem.hasCount && (problem.count().isExact() || countPrice(linear.prices) != 0);
        if (isOpen()) {
            solve(penalty, withCount);
        }
        if (isOpen() && wasTooLax && (safePenalty() > penalty || withCount != problem.hasCount)) {
            solve(safePenalty(), problem.hasCount);
        }
        sub.part.best = isOpen() ? null : best;
        return bound >= value;
    }

    /** Several constraints on many copies make a knapsack with huge numbers and many lots, while a few splits often settle them. */
    private boolean isInBulk() {
        return problem.constraints.size() > 1 && Arrays.stream(problem.useful).anyMatch(copies -> copies >= BULK);
    }

    private void tryBranching() {
        BranchAndBound.Result result = BranchAndBound.withoutKnapsacks(problem, tally.deadline);
        long[] counts = result.counts();
        if (counts != null) {
            offer(counts);
        }
        tighten(Math.max(result.bound(), value - 1));
    }

    private boolean isOpen() {
        return best == null ? bound >= value : bound > value;
    }

    private long safePenalty() {
        return Math.max(1, linear.bound() - value + 1);
    }

    /** Without values, an exact fit is a subset-sum problem. That is quickly solved, and the least penalty is safe in it. */
    private void findAnyExactFit() {
        if (isExact && best == null && isOpen()) {
            boolean withCount = problem.hasCount && problem.count().isExact();
            PlainKnapsack knapsack = reduce(problem.withoutValues(), new double[linear.prices.length], 1, withCount);
            if (tally.solve(knapsack, (counts, unused) -> offer(counts)) < 0) {
                tighten(value - 1);
            }
        }
    }

    /** Goes up from the bound, so the first choice that is found is the best. */
    private void tryFewerCopies() {
        FewestCopies search = new FewestCopies(problem, tally::poll);
        if (problem.hasCount) {
            tighten(-Math.max(0, problem.count().min()));
            value = Math.max(value, -problem.count().max());
        }
        try {
            while (isOpen() && -bound <= FewestCopies.MAX_COPIES && !search.hasGivenUp()) {
                long[] counts = search.find((int) -bound);
                if (counts != null) {
                    offer(counts);
                } else if (!search.hasGivenUp()) {
                    tighten(bound - 1);
                }
            }
        } finally {
            tally.add(FewestCopies.NAME, search.steps(), !isOpen());
        }
    }

    private void solve(long penalty, boolean withCount) {
        tighten(tally.solve(reduce(problem, linear.prices, penalty, withCount), (counts, maxValue) -> {
            tighten(maxValue);
            offer(counts);
        }));
    }

    private PlainKnapsack reduce(Problem some, double[] prices, long penalty, boolean withCount) {
        Reduction knapsack = Limits.reduce(some, prices);
        if (withCount) {
            knapsack = Count.reduce(knapsack, some.count(), countPrice(prices), isExact ? 0 : penalty);
        }
        return new PlainKnapsack(isExact ? ExactFit.reduce(knapsack, penalty) : knapsack, some.size());
    }

    private static double countPrice(double[] prices) {
        return prices[prices.length - 1];
    }

    private void tighten(long newBound) {
        bound = Math.min(bound, newBound);
        sub.part.bound = sub.baseValue() + bound;
    }

    private void offer(long[] counts) {
        wasTooLax = (isExact && !problem.weight().isMetBy(counts))
                || (problem.hasCount && !problem.count().isMetBy(counts));
        if (problem.isMetBy(counts) && (best == null || Totals.of(problem.values, counts) >= value)) {
            best = counts;
            value = Totals.of(problem.values, counts);
            tally.offer(sub, counts);
        }
    }
}
