package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a strategy and a reference on the same contests, and compares their whole outcomes. The strategy is called
 * through {@code solve}, and through {@code search} and {@code attempt} if it has its own. No bound that it reports
 * may be below the best margin.
 *
 * <p>A {@linkplain Strategy#isExact heuristic} is called through {@code attempt}. Its outcomes must be valid and its
 * bounds true, and the report has their {@link Shortfall}.
 *
 * <p>The first fault ends a comparison, and is shrunk for at most 5 s.
 */
public final class Differential {
    private final Strategy strategy;
    private final List<EntryPoint> entryPoints;
    private final Strategy reference;

    Differential(Strategy strategy, Strategy reference) {
        this.strategy = strategy;
        entryPoints = EntryPoint.of(strategy);
        this.reference = reference;
    }

    /**
     * Compares a strategy with {@link Reference#plain()}.
     *
     * @see #compare(Strategy, Strategy, Iterable)
     */
    public static Report compare(Strategy strategy, Iterable<Contest> contests) {
        return compare(strategy, Reference.plain(), contests);
    }

    /**
     * Compares a strategy with another, up to the first disagreement, which it shrinks. Contests that the strategy
     * refuses are counted and skipped. Any other exception from it is a disagreement.
     *
     * @param reference the strategy that is taken to be right
     * @throws GaveUpException if the reference gives up on one of the contests, or the thread is interrupted
     */
    public static Report compare(Strategy strategy, Strategy reference, Iterable<Contest> contests) {
        return new Differential(strategy, reference).run(contests, Shrinker.LIMIT, found -> {});
    }

    /**
     * Tests a strategy on boards of 150 to 100,000 rings, up to the first fault, which it shrinks. Where the reference
     * is too slow, it tests what must hold anyway: reordering rings of distinct values reorders the answer, scaling the
     * values keeps it, and one more arrow never lowers the margin.
     *
     * <p>Each call is interrupted after 0.3 s, or half of that from 1,000 rings up. The board is then {@linkplain Report#unfinished() unfinished}, which is
     * no fault unless the strategy fails to stop. {@link Family#FEW_CONTENDERS} and {@link Family#ONE_FITS}, which are
     * easy for any method, get ten times as long.
     */
    public static Report onLargeBoards(Strategy strategy, Family family, long seed) {
        return onLargeBoards(strategy, family, seed, Suite.BOARD_TIME, found -> {});
    }

    /**
     * Does what {@link #onLargeBoards(Strategy, Family, long)} does with another time limit, and tells of a fault at
     * once.
     *
     * @param boardTime how long each call may take, in place of 0.3 s
     * @param onFault takes the fault before it is shrunk
     * @throws IllegalArgumentException unless the time is positive
     */
    public static Report onLargeBoards(
            Strategy strategy, Family family, long seed, Duration boardTime, Consumer<Disagreement> onFault) {
        return LargeBoards.test(strategy, family, seed, boardTime, onFault);
    }

    /**
     * Tests a strategy on one board of any size, as {@link #onLargeBoards(Strategy, Family, long)} tests each of its own.
     * A fault is not shrunk.
     */
    public static Report onBoard(Strategy strategy, Contest contest, Duration boardTime) {
        return new LargeBoardCheck(strategy, boardTime)
                .trial(contest)
                .report(contest, contest, LargeBoardCheck.hasReference(contest));
    }

    Report run(Iterable<Contest> contests, Duration shrinkTime, Consumer<Disagreement> onFault) {
        Report report = Report.NONE;
        for (Contest contest : contests) {
            StrategyTrial trial = trial(contest);
            Disagreement found = trial.fault();
            if (found != null) {
                onFault.accept(found);
                AtomicReference<Disagreement> smallest = new AtomicReference<>(found);
                Shrinker.forALimitedTime(shrinkTime, () -> Shrinker.shrink(found, this::retry, smallest::set));
                return report.plus(Report.wrong(Objects.requireNonNull(smallest.get())));
            }
            report = report.plus(trial.report(contest, contest, true));
        }
        return report;
    }

    private StrategyTrial trial(Contest contest) {
        return StrategyTrial.of(strategy, entryPoints, contest, () -> reference.solve(contest), null);
    }

    /** A shrunk contest that the reference refuses shows nothing. */
    private @Nullable Disagreement retry(Contest contest) {
        try {
            return trial(contest).fault();
        } catch (GaveUpException e) {
            if (e.reason() == Reason.REFUSED) {
                return null;
            }
            throw e;
        }
    }
}
