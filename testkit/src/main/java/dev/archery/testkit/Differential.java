package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a strategy and a reference on the same contests, and compares their whole outcomes. */
public final class Differential {
    private final Strategy strategy;
    private final Strategy reference;

    private Differential(Strategy strategy, Strategy reference) {
        this.strategy = strategy;
        this.reference = reference;
    }

    /**
     * Compares a strategy with {@link Reference#plain()}.
     *
     * @param strategy the strategy under test
     * @param contests the contests to try
     * @return what was found
     * @see #compare(Strategy, Strategy, Iterable)
     */
    public static Report compare(Strategy strategy, Iterable<Contest> contests) {
        return compare(strategy, Reference.plain(), contests);
    }

    /**
     * Compares a strategy with another, up to the first disagreement, which it shrinks. Contests that the strategy
     * refuses are counted and skipped. Any other exception from it is a disagreement.
     *
     * @param strategy the strategy under test
     * @param reference the strategy that is taken to be right
     * @param contests the contests to try
     * @return what was found
     * @throws GaveUpException if the reference gives up on one of the contests, or the thread is interrupted
     */
    public static Report compare(Strategy strategy, Strategy reference, Iterable<Contest> contests) {
        Differential differential = new Differential(strategy, reference);
        long compared = 0;
        long refused = 0;
        for (Contest contest : contests) {
            Trial trial = differential.run(contest);
            if (trial.refused()) {
                refused++;
                continue;
            }
            compared++;
            if (trial.disagreement() != null) {
                return new Report(
                        compared, refused, Shrinker.shrink(trial.disagreement(), differential::retry), List.of());
            }
        }
        return new Report(compared, refused, null, List.of());
    }

    /**
     * Tests a strategy on boards of 150 to 100,000 rings, up to the first fault, which it shrinks. Where the reference
     * is too slow, it tests what must hold anyway: reordering rings of distinct values reorders the answer, scaling the
     * values keeps it, and one more arrow never lowers the margin.
     *
     * <p>Each call is interrupted after 0.3 s. The board is then {@linkplain Report#unfinished() unfinished}, which is
     * no fault unless the strategy fails to stop.
     *
     * @param strategy the strategy under test
     * @param family the family of the boards
     * @param seed any number; the same one gives the same boards
     * @return what was found
     */
    public static Report onLargeBoards(Strategy strategy, Family family, long seed) {
        return new LargeBoards(strategy, family, seed).run();
    }

    private record Trial(boolean refused, @Nullable Disagreement disagreement) {
        static final Trial REFUSED = new Trial(true, null);
        static final Trial AGREED = new Trial(false, null);
    }

    private Trial run(Contest contest) {
        Outcome actual;
        try {
            if (strategy.refusal(contest).isPresent()) {
                return Trial.REFUSED;
            }
            actual = strategy.solve(contest);
        } catch (GaveUpException e) {
            if (e.reason() == Reason.INTERRUPTED && Thread.currentThread().isInterrupted()) {
                throw e;
            }
            return e.reason() == Reason.REFUSED ? Trial.REFUSED : wrong(contest, "gave up: " + e.getMessage());
        } catch (RuntimeException | AssertionError | LinkageError | VirtualMachineError e) {
            return wrong(contest, "threw " + e);
        }
        if (reference.solve(contest).equals(actual)) {
            return Trial.AGREED;
        }
        if (actual == null) {
            return wrong(contest, "returned null");
        }
        return wrong(
                contest,
                belongsTo(contest, actual) ? Disagreement.describe(actual) : "returned an outcome of another contest");
    }

    /** The ordering takes only outcomes of its own contest. */
    @SuppressWarnings("SelfComparison")
    static boolean belongsTo(Contest contest, Outcome outcome) {
        try {
            return contest.ordering().compare(outcome, outcome) == 0;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private Trial wrong(Contest contest, String actual) {
        return new Trial(false, new Disagreement(strategy.id(), contest, reference.solve(contest), actual));
    }

    /** A shrunk contest that the reference refuses shows nothing. */
    private @Nullable Disagreement retry(Contest contest) {
        try {
            return run(contest).disagreement();
        } catch (GaveUpException e) {
            if (e.reason() == Reason.REFUSED) {
                return null;
            }
            throw e;
        }
    }
}
