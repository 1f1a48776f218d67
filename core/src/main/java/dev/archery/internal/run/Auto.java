package dev.archery.internal.run;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.internal.Meter;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.Puzzle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Hands each contest to the strategy that bids least for it, in a {@link Race} that the others join if it takes long.
 * If that ends for lack of memory, each is run again alone.
 */
public final class Auto implements Strategy {
    /** The id that no installed strategy may have. */
    public static final String ID = "auto";

    /** What an {@link Effort} calls {@link KnapsackStrategy#packPuzzle}. */
    public static final String PUZZLE_PROOF = "its fast path for the puzzle";

    private final List<Strategy> installed;
    private final Strategy[] candidates;
    private final boolean stopsOnTime;

    /** Equal bids go to the strategy listed first. A heuristic could not end a race, and would only slow it down. */
    public Auto(List<Strategy> installed) {
        this.installed = installed;
        List<Strategy> exact = new ArrayList<>();
        boolean all = true;
        for (Strategy strategy : installed) {
            if (strategy.isExact()) {
                exact.add(strategy);
                all &= strategy.stopsOnTime();
            }
        }
        candidates = exact.toArray(new Strategy[0]);
        stopsOnTime = all;
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String purpose() {
        return "Any board. Starts the installed strategy that expects to be fastest, and races the others if it is not.";
    }

    @Override
    public String limits() {
        return "Tries the next strategy when one runs out of memory, and gives up when all have.";
    }

    @Override
    public Optional<String> refusal(Contest contest) {
        return firstChoice(contest) != null ? Optional.empty() : Optional.of(noOffer(contest));
    }

    /** Returns the strategy that would be tried first, or null if none offers to solve the contest. */
    public @Nullable Strategy firstChoice(Contest contest) {
        return new Bids(contest, candidates).takeLowest();
    }

    @Override
    public Outcome solve(Contest contest) {
        return search(contest, (best, bound) -> best);
    }

    @Override
    public Outcome search(Contest contest, Progress progress) {
        return ContestProblem.solve(contest, this, Deadline.NEVER, progress);
    }

    @Override
    public boolean stopsOnTime() {
        return stopsOnTime;
    }

    @Override
    public Attempt attempt(Contest contest, Duration limit, Attempt.Listener listener) {
        boolean mayRunHere = stopsOnTime && !limit.isNegative() && !limit.isZero();
        Attempt direct = mayRunHere && contest instanceof Puzzle puzzle ? withoutARun(puzzle) : null;
        return direct != null ? direct : Strategy.super.attempt(contest, limit, listener);
    }

    /**
     * Setting up a run takes as long as {@link KnapsackStrategy#packPuzzle}, which makes no report and so has no use for
     * one. Returns null to leave the contest to a run after all, which also deals with every way of giving up.
     */
    private @Nullable Attempt withoutARun(Puzzle puzzle) {
        try {
            Meter.poll();
            if (firstChoice(puzzle) instanceof KnapsackStrategy leader) {
                OptionalInt rings = leader.packPuzzle(puzzle);
                if (rings.isPresent()) {
                    Outcome best = puzzle.take(rings.getAsInt());
                    List<Effort> efforts = List.of(new Effort(leader.id(), 0, true, PUZZLE_PROOF));
                    return new Result(best, best.margin(), leader.id(), Optional.empty(), efforts);
                }
            }
            return null;
        } catch (GaveUpException | OutOfMemoryError e) {
            return null;
        }
    }

    /** If the race ends for memory or a refusal, each strategy that has not yet had the heap to itself gets a turn. */
    void search(Run<?, ?> run) {
        Bids bids = new Bids(run.contest(), candidates);
        Strategy leader = bids.takeLowest();
        if (leader == null) {
            throw new GaveUpException(Reason.REFUSED, noOffer(run.contest()));
        }
        Race race = new Race(run, leader, bids);
        try {
            race.run();
        } catch (GaveUpException first) {
            rethrowUnlessAnotherMayDoBetter(first);
            Bids turns = new Bids(run.contest(), candidates);
            for (Strategy next = turns.takeLowest(); next != null; next = turns.takeLowest()) {
                try {
                    if (race.wasJoined() || !next.equals(leader)) {
                        run.findings.believeTheNext();
                        run.search(next, () -> {});
                        return;
                    }
                } catch (GaveUpException e) {
                    rethrowUnlessAnotherMayDoBetter(e);
                }
            }
            throw first;
        }
    }

    /** A time-out or an interrupt would end the next strategy too. */
    private static void rethrowUnlessAnotherMayDoBetter(GaveUpException setback) {
        if (setback.reason() != Reason.MEMORY && setback.reason() != Reason.REFUSED) {
            throw setback;
        }
    }

    private String noOffer(Contest contest) {
        return installed.stream()
                .map(other -> other.id() + ": "
                        + other.refusal(contest)
                                .orElse((other.isExact() ? "gives no estimate" : "is a heuristic")
                                        + ", so it must be chosen by its id"))
                .collect(Collectors.joining("; ", "no installed strategy offers to solve this contest (", ")"));
    }
}
