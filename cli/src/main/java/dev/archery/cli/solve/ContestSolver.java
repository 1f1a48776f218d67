package dev.archery.cli.solve;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.cli.output.ClosingGap;
import dev.archery.cli.shared.CtrlC;
import dev.archery.cli.shared.Failure;
import dev.archery.cli.shared.Solver;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What is asked of every contest: its best placement and, if the flags say so, the next best and how the user's own does. */
final class ContestSolver {
    private final Solver solver;
    private final boolean isBestEffort;
    private final long top;
    private final long @Nullable [] mine;

    /** Without a ranking, {@code top} is 0. */
    ContestSolver(Solver solver, boolean isBestEffort, long top, long @Nullable [] mine) {
        this.solver = solver;
        this.isBestEffort = isBestEffort;
        this.top = top;
        this.mine = mine;
    }

    /**
     * Returns false if a ranking was printed in part, and that is to count as giving up.
     *
     * @throws Failure if nothing could be printed
     */
    boolean answer(Contest contest, Consumer<Answer> results) throws InterruptedException {
        Outcome own = mine == null ? null : score(contest, mine);
        CtrlC ctrlC = CtrlC.interruptsThisThread();
        try (ctrlC) {
            long start = top == 0 ? 0 : System.nanoTime();
            Attempt attempt = solver.run(new ContestSearch(contest));
            solver.requireProof(attempt, isBestEffort || top > 0);
            Top ranking = top == 0 ? null : new Top(top, attempt, solver, System.nanoTime() - start);
            results.accept(new Answer(contest, attempt, ranking, own));
            solver.endIfInterrupted();
            return ranking == null || isBestEffort || ranking.caveat().isEmpty();
        }
    }

    private record ContestSearch(Contest contest) implements Solver.Search<Attempt> {
        @Override
        public Attempt run(Strategy strategy, Duration limit, ClosingGap gap) {
            return strategy.attempt(contest, limit, gap);
        }
    }

    private static Outcome score(Contest contest, long[] shots) {
        try {
            return contest.score(shots);
        } catch (IllegalArgumentException e) {
            throw Failure.usage("the placement of --mine does not fit: " + e.getMessage());
        }
    }
}
