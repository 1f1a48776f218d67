package dev.archery.internal.run;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.internal.Meter;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.Puzzle;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The edge at which a contest becomes the knapsack of a {@link Run}, and its sets become outcomes. */
public final class ContestRun {
    private ContestRun() {}

    public static Attempt attempt(Contest contest, Strategy strategy, Duration limit, Attempt.Listener listener) {
        return attempt(contest, Lineup.of(strategy, contest, Deadline.after(limit)), listener, true);
    }

    /** Returns the best outcome, or gives up. An enclosing race keeps time by the reports, so it gets all of them. */
    public static Outcome solve(Contest contest, Strategy strategy, Deadline deadline, Progress progress) {
        Lineup lineup = Lineup.of(Lineup.requireExact(strategy), contest, deadline);
        Attempt attempt = attempt(contest, lineup, progress::report, progress == ToolkitSearch.NO_PROGRESS);
        if (!attempt.isProved()) {
            throw attempt.setback().orElseThrow();
        }
        return attempt.best();
    }

    private static Attempt attempt(Contest contest, Lineup lineup, Attempt.Listener listener, boolean skipsRepeats) {
        Attempt quickAnswer = contest instanceof Puzzle ? withoutAKnapsack(contest, lineup) : null;
        return quickAnswer != null ? quickAnswer : run(contest, lineup, listener, skipsRepeats);
    }

    /**
     * Making the knapsack takes far longer than {@link KnapsackStrategy#packPuzzle}. Returns null to leave the
     * contest to a run after all, which also deals with every way of giving up.
     */
    private static @Nullable Attempt withoutAKnapsack(Contest puzzle, Lineup lineup) {
        if (!(lineup.leader() instanceof KnapsackStrategy leader
                && leader.isExact()
                && ContestAdapter.inheritsSearch(leader)
                && lineup.runsOnTheCaller()
                && !lineup.deadline().shouldStop())) {
            return null;
        }
        try {
            Outcome best = lineup.deadline().isNever()
                    ? ToolkitSearch.onThePuzzle(leader, puzzle)
                    : new Meter(lineup.deadline())
                            .during(() -> Optional.ofNullable(ToolkitSearch.onThePuzzle(leader, puzzle)))
                            .orElse(null);
            List<Effort> efforts = List.of(new Effort(leader.id(), 0, true, ToolkitSearch.PUZZLE_PROOF));
            return best == null ? null : new ContestResult(best, best.margin(), leader.id(), Optional.empty(), efforts);
        } catch (GaveUpException | OutOfMemoryError e) {
            return null;
        }
    }

    private static Attempt run(Contest contest, Lineup lineup, Attempt.Listener listener, boolean skipsRepeats) {
        RingItems rings = RingItems.of(contest);
        OutcomeReports reports = new OutcomeReports(rings, listener, skipsRepeats);
        ContestAdapter adapter = ContestAdapter.ofContest(contest, rings);
        Run.Result first = new Run(rings.items, lineup, adapter, reports).attempt();
        Outcome best = first.isAdapted() ? rings.place(first.best()) : reports.bestWith(first.best());
        Run.Result result = first;
        // A strategy that solved the contest itself has settled the tie already.
        RingItems others = first.isProved() && !first.isAdapted() ? rings.withLowestTaken(first.best()) : null;
        if (others != null) {
            Run.Result tie = new Run(
                            others.items,
                            lineup.without(adapter::serves),
                            ContestAdapter.ofContest(contest, others),
                            (set, bound) -> reports.accept(first.best(), first.bound()))
                    .attempt();
            best = others.placeIfBetter(tie.best(), best);
            result = first.followedBy(tie);
        }
        return new ContestResult(best, rings.margin(first.bound()), first.finder(), result.setback(), result.efforts());
    }
}
