package dev.archery.internal.rules;

import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.internal.Deadline;
import dev.archery.internal.Meter;
import dev.archery.internal.run.Run;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** What the search for one choice has found and spent so far. A strategy's thread may report to it. Without a solver, no knapsack may be asked for. */
final class Tally {
    private final @Nullable KnapsackSolver solver;
    final Deadline deadline;
    private final BranchAndBound.Listener listener;
    private final LongSupplier bound;
    private final long unit;
    private @Nullable Subproblem source;
    private long[] counts = {};
    private long value = Long.MIN_VALUE;
    private long reportedValue = Long.MIN_VALUE;
    private long reportedBound;
    private List<Effort> efforts = List.of();
    private long knapsacks;

    Tally(
            @Nullable KnapsackSolver solver,
            Deadline deadline,
            BranchAndBound.Listener listener,
            LongSupplier bound,
            long unit) {
        this.solver = solver;
        this.deadline = deadline;
        this.listener = listener;
        this.bound = bound;
        this.unit = unit;
    }

    boolean hasSolver() {
        return solver != null;
    }

    /** Returns the value of the best choice, or {@link Long#MIN_VALUE}. */
    long value() {
        return value;
    }

    /** Takes a choice that meets the rules. Of equal ones it keeps the later, which a finished search gives last. */
    void offer(Subproblem sub, long[] subCounts) {
        long offered = sub.baseValue() + Totals.of(sub.problem.values, subCounts);
        if (offered >= value) {
            source = sub;
            counts = subCounts;
            value = offered;
        }
    }

    /**
     * Returns the bound on the value that a knapsack's optimum gives, or gives up as its search did.
     *
     * @param answers takes the problem's counts and such a bound, as they improve
     */
    long solve(PlainKnapsack knapsack, ObjLongConsumer<long[]> answers) {
        if (knapsack.capacity < 0) {
            return -2 * Problem.MAX_TOTAL;
        }
        knapsacks++;
        KnapsackSolver.Answer answer = Objects.requireNonNull(solver).solve(knapsack, (found, maxProfit) -> {
            answers.accept(knapsack.counts(found), knapsack.bound(maxProfit));
            report();
        });
        efforts = Run.sum(efforts, answer.result().efforts());
        answers.accept(knapsack.counts(answer.counts()), knapsack.bound(answer.bound()));
        if (!answer.result().isProved()) {
            throw answer.result().setback().orElseThrow();
        }
        return knapsack.bound(answer.bound());
    }

    /** Counts work that no strategy did. */
    void add(String name, long steps, boolean isFinished) {
        efforts = steps == 0 ? efforts : Run.sum(efforts, List.of(new Effort(name, steps, isFinished, "")));
    }

    /** Gives up if the time is up, and otherwise tells the listener of any news. */
    void poll() {
        deadline.poll();
        report();
    }

    private void report() {
        long max = Math.max(value, bound.getAsLong());
        if (source != null && (value != reportedValue || max != reportedBound)) {
            reportedValue = value;
            reportedBound = max;
            Meter.outside(() -> {
                listener.report(unit * value, unit * max);
                return true;
            });
        }
    }

    BranchAndBound.Result result(Optional<GaveUpException> setback) {
        long max = setback.isEmpty() ? value : Math.max(value, bound.getAsLong());
        return new BranchAndBound.Result(
                source == null ? null : source.wholeCounts(counts), unit * max, setback, efforts());
    }

    /** The last knapsack's proof would say little about a search of many. */
    private List<Effort> efforts() {
        String proof = "branch and bound over " + knapsacks + " knapsacks";
        return knapsacks <= Reducer.MAX_KNAPSACKS
                ? efforts
                : efforts.stream()
                        .map(one -> new Effort(
                                one.strategyId(),
                                one.steps(),
                                one.isFinished(),
                                one.proof().isEmpty() ? "" : proof))
                        .toList();
    }
}
