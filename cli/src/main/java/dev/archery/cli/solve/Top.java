package dev.archery.cli.solve;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Ranking;
import dev.archery.Strategy;
import dev.archery.cli.shared.Failure;
import dev.archery.cli.shared.Solver;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The first outcomes of a ranking, under one time limit. They are found as they are printed, since each may be large. */
final class Top {
    private final Contest contest;
    private final Attempt first;
    private final Solver solver;
    private final long start;
    private final long wanted;
    private final Iterator<Outcome> ranking;
    private long found;
    private @Nullable String whyIncomplete;

    /** Takes the attempt at the whole contest, and the {@link System#nanoTime} at which that began. */
    Top(long wanted, Contest contest, Attempt first, Solver solver, long start) {
        this.wanted = wanted;
        this.contest = contest;
        this.first = first;
        this.solver = solver;
        this.start = start;
        ranking = Ranking.of(contest, new Parts()).iterator();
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
            whyIncomplete = switch (e.reason()) {
                case TIMEOUT -> "time ran out";
                case INTERRUPTED -> "interrupted";
                case MEMORY, REFUSED -> e.getMessage();
            };
        } catch (Failure e) {
            whyIncomplete = e.getMessage();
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
        return Optional.ofNullable(whyIncomplete)
                .map(why -> "not complete: " + why + " after " + found + " of " + wanted);
    }

    /** Solves the parts of the ranking in the time that is left. */
    private final class Parts implements Strategy {
        @Override
        public String id() {
            return first.strategyId();
        }

        @Override
        public Outcome solve(Contest part) {
            Attempt attempt = part.equals(contest)
                    ? first
                    : solver.run(System.nanoTime() - start, (strategy, limit, gap) -> strategy.attempt(part, limit));
            if (!attempt.isProved()) {
                throw attempt.setback().orElseThrow();
            }
            return attempt.best();
        }
    }
}
