package dev.archery.internal.rules;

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

    private final Subproblem sub;
    private final Problem problem;
    private final LinearRelaxation linear;
    private final Tally tally;
    private final boolean isExact;

    /** The value of the best choice so far, or until there is one, a value that every choice reaches. */
    private long value;

    private long @Nullable [] best;
    private long bound;

    /** Whether the last answer has the wrong count or misses an exact total, which a higher penalty would mend. */
    private boolean wasPenaltyTooLow;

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
        // The whole problem first gets any exact fit, which is worth having if time runs out.
        if (isExact && sub.isWhole() && !hasAnExactFit()) {
            return false;
        } else if (isOpen() && FewestCopies.suits(problem)) {
            tryFewerCopies();
        }
        if (isExact && best == null && isOpen() && !sub.isWhole() && !hasAnExactFit()) {
            return false;
        }
        long penalty =
                Math.min(safePenalty(), 1 + FIRST_PENALTY_FACTOR * Totals.largest(problem.values, problem.useful));
        if (!isExact || isOpen()) {
            solve(penalty);
        }
        if (isOpen() && wasPenaltyTooLow && safePenalty() > penalty) {
            solve(safePenalty());
        }
        sub.part.best = isOpen() ? null : best;
        return bound >= value;
    }

    private boolean isOpen() {
        return best == null ? bound >= value : bound > value;
    }

    private long safePenalty() {
        return Math.max(1, linear.bound() - value + 1);
    }

    /** Without values, an exact fit is a subset-sum problem. That is quickly solved, and the least penalty is safe in it. */
    private boolean hasAnExactFit() {
        Cover knapsack = reduce(problem.withoutValues(), new double[linear.prices.length], 1);
        return tally.solve(knapsack, (counts, unused) -> offer(counts)) >= 0;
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

    private void solve(long penalty) {
        tighten(tally.solve(reduce(problem, linear.prices, penalty), (counts, maxValue) -> {
            tighten(maxValue);
            offer(counts);
        }));
    }

    private Cover reduce(Problem some, double[] prices, long penalty) {
        Reduction knapsack = Limits.reduce(some, prices);
        if (some.hasCount) {
            knapsack = Count.reduce(knapsack, some.count(), prices[prices.length - 1], isExact ? 0 : penalty);
        }
        return new Cover(isExact ? ExactFit.reduce(knapsack, penalty) : knapsack, some.size());
    }

    private void tighten(long newBound) {
        bound = Math.min(bound, newBound);
        sub.part.bound = sub.baseValue() + bound;
    }

    private void offer(long[] counts) {
        wasPenaltyTooLow = (isExact && !problem.weight().isMetBy(counts))
                || (problem.hasCount && !problem.count().isMetBy(counts));
        if (problem.isMetBy(counts) && (best == null || Totals.of(problem.values, counts) >= value)) {
            best = counts;
            value = Totals.of(problem.values, counts);
            tally.offer(sub, counts);
        }
    }
}
