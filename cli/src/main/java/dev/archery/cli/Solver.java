package dev.archery.cli;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.internal.Auto;
import dev.archery.internal.Auto.Solved;
import dev.archery.internal.Deadline;
import dev.archery.internal.Placement;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Solves contests with the chosen strategy and time limit. Where that fails, it says what to try. */
record Solver(Strategy strategy, @Nullable Deadline deadline) {
    static final String MORE_HEAP = "give Java a larger heap, as with JAVA_OPTS=-Xmx8g";

    Solved solve(Contest contest) {
        Solved solved;
        try {
            solved = deadline == null ? solveNow(contest) : deadline.run(() -> solveNow(contest));
        } catch (GaveUpException e) {
            throw new Failure(Exit.GAVE_UP, "gave up: " + e.getMessage() + advice(e.reason()));
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            throw new Failure(Exit.GAVE_UP, "strategy '" + strategy.id() + "' failed: " + e);
        }
        Outcome outcome = solved.outcome();
        if (!(outcome instanceof Placement placement && placement.contest().equals(contest))) {
            throw new Failure(
                    Exit.GAVE_UP, "strategy '" + solved.strategy().id() + "' gave no outcome of this contest");
        }
        return solved;
    }

    private Solved solveNow(Contest contest) {
        if (strategy instanceof Auto auto) {
            return auto.solveAndName(contest);
        }
        Optional<String> refusal = strategy.refusal(contest);
        if (refusal.isPresent()) {
            throw new GaveUpException(GaveUpException.Reason.REFUSED, refusal.get());
        }
        return new Solved(strategy, strategy.solve(contest));
    }

    private String advice(GaveUpException.Reason reason) {
        String other = strategy instanceof Auto ? "another --strategy" : "--strategy auto";
        return switch (reason) {
            case REFUSED -> "; try " + other;
            case TIMEOUT -> "; try a longer --timeout or " + other;
            case MEMORY -> "; try " + other + ", or " + MORE_HEAP;
            case INTERRUPTED -> "";
        };
    }
}
