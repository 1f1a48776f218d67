package dev.archery.internal.run;

import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.internal.Meter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one problem while strategies work on it: the best solution, who found it, and a bound.
 *
 * <p>A solution is a fact, since it comes from scoring. A bound, and that a solution is the best, are only a strategy's
 * claims. So every claim to be the best is checked against the facts. Only the first strategy to report is believed on
 * the bound, as if it ran alone, and only until a solution refutes it.
 */
final class Findings<T, R> {
    private static final long NO_BOUND = Long.MAX_VALUE;

    private record Claim<T>(String id, T solution) {}

    private final Problem<T, R> problem;
    private final List<Claim<T>> claims = new ArrayList<>(1);
    private final List<Meter> meters = new ArrayList<>(1);
    private @Nullable T best;
    private String finder = "";
    private long bound = NO_BOUND;
    private @Nullable String believed;
    private boolean isBoundRefuted;

    Findings(Problem<T, R> problem) {
        this.problem = problem;
    }

    synchronized T best() {
        return Objects.requireNonNull(best);
    }

    synchronized long bound() {
        return bound;
    }

    synchronized boolean isClaimed() {
        return !claims.isEmpty();
    }

    synchronized void begin(Meter meter) {
        meters.add(meter);
    }

    synchronized List<Effort> efforts() {
        Effort[] efforts = new Effort[meters.size()];
        for (int i = 0; i < efforts.length; i++) {
            efforts[i] = meters.get(i).effort();
        }
        return List.of(efforts);
    }

    /** Once all earlier searches have ended, the next one is believed on the bound in their place. */
    synchronized void believeTheNext() {
        believed = null;
    }

    synchronized void report(String id, T solution, long claimedBound) {
        believed = believed == null ? id : believed;
        bound = id.equals(believed) ? Math.min(bound, claimedBound) : bound;
        offer(id, solution);
    }

    /** Of several that each found the best solution, the first to prove it is named. */
    synchronized void claim(String id, T solution, boolean isItsOwn) {
        offer(id, solution);
        if (claims.isEmpty() && isItsOwn && !problem.isBetter(best(), solution)) {
            finder = id;
        }
        claims.add(new Claim<>(id, solution));
    }

    private void offer(String id, T solution) {
        if (best == null || problem.isBetter(solution, best)) {
            best = solution;
            finder = id;
        }
        isBoundRefuted |= bound < problem.score(best);
        bound = isBoundRefuted ? NO_BOUND : bound;
    }

    /** Returns the solution that was claimed to be the best, unless a better one is known. */
    synchronized R proved() {
        long score = problem.score(best());
        for (Claim<T> claim : claims) {
            if (problem.isBetter(best(), claim.solution)) {
                long claimed = problem.score(claim.solution);
                String with = problem instanceof ContestProblem ? "with margin " : "with profit ";
                throw new IllegalStateException("strategy '" + claim.id + "' is wrong: it gave an outcome " + with
                        + claimed + " as the best, but '" + finder + "' found one "
                        + (score > claimed ? with + score : "that wins the tie"));
            }
        }
        return problem.result(best(), score, finder, Optional.empty(), efforts());
    }

    /** A heuristic's answer stays its own, even where the first fit is better. */
    synchronized R guessed(GaveUpException setback) {
        bound = bound == NO_BOUND ? problem.scoreAt(new FirstFit(problem.contest()).bound()) : bound;
        return problem.result(best(), bound, finder, Optional.of(setback), efforts());
    }

    /** A strategy that has reported nothing, or little, still gets what can be had without a search. */
    synchronized R cutShort(GaveUpException setback) {
        try {
            FirstFit firstFit = new FirstFit(problem.contest());
            offer(FirstFit.ID, problem.solutionOf(firstFit.outcome()));
            bound = Math.min(bound, problem.scoreAt(firstFit.bound()));
        } catch (OutOfMemoryError e) {
            if (best == null) {
                throw e;
            }
        }
        return problem.result(best(), bound, finder, Optional.of(setback), efforts());
    }
}
