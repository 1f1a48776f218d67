package dev.archery.cli.solve;

import dev.archery.Attempt;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.cli.shared.Solver;
import java.util.Collections;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The first outcomes of a ranking, under one time limit. They are found as they are printed, since each may be large. */
final class Top {
    private final Solver solver;
    private final long wanted;
    private final Iterator<Outcome> ranking;
    private long found;
    private @Nullable String whyIncomplete;

    /** Takes the attempt at the whole contest, and how long that took. */
    Top(long wanted, Attempt first, Solver solver, long nanosUsed) {
        this.wanted = wanted;
        this.solver = solver;
        ranking = first.isProved() ? solver.ranking(first, nanosUsed).iterator() : Collections.emptyIterator();
        whyIncomplete = first.setback().map(Solver::why).orElse(null);
    }

    /** Returns null at the end. */
    @Nullable
    Outcome next() {
        try {
            if (found < wanted && ranking.hasNext()) {
                found++;
                return ranking.next();
            }
        } catch (GaveUpException e) {
            whyIncomplete = Solver.why(e);
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            whyIncomplete = solver.failure(e);
        } catch (OutOfMemoryError e) {
            whyIncomplete = "out of memory";
        }
        return null;
    }

    /** Returns the rank of the last outcome, from 1. */
    long rank() {
        return found;
    }

    /** Once the outcomes have been read, says whether some are missing. */
    Optional<String> caveat() {
        return Optional.ofNullable(whyIncomplete).map(why -> Solver.incomplete(why, found, wanted));
    }
}
