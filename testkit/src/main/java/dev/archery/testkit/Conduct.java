package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.stream.LongStream;

/** What a strategy must do besides being right: share itself between threads, and heed interrupts. */
public final class Conduct {
    private static final long SEED = 92342;
    private static final int THREADS = 4;

    /** How long a search runs before it is interrupted. */
    private static final Duration HEAD_START = Duration.ofMillis(100);

    private Conduct() {}

    /**
     * Runs those tests of {@link StrictContract} that are not about single outcomes, without JUnit.
     *
     * @param strategy the strategy under test
     * @return a description of the first fault, or empty if there is none
     */
    public static Optional<String> fault(Strategy strategy) {
        return whenShared(strategy).or(() -> whenInterruptedFirst(strategy)).or(() -> whenInterruptedMidway(strategy));
    }

    /** Returns a contest that the strategy takes. */
    static Optional<Contest> taken(Strategy strategy) {
        return mixture(SEED).stream()
                .filter(offered ->
                        Differential.compare(strategy, List.of(offered)).refused() == 0)
                .findFirst();
    }

    static Optional<String> whenShared(Strategy strategy) {
        Phaser start = new Phaser(THREADS);
        List<CompletableFuture<Report>> reports = new ArrayList<>();
        for (int thread = 0; thread < THREADS; thread++) {
            List<Contest> contests = mixture(SEED + thread);
            reports.add(CompletableFuture.supplyAsync(
                    () -> {
                        start.arriveAndAwaitAdvance();
                        return Differential.compare(strategy, contests);
                    },
                    task -> new Thread(task).start()));
        }
        return reports.stream().map(CompletableFuture::join).toList().stream()
                .flatMap(report -> report.disagreement().stream())
                .findFirst()
                .map(found -> "while " + THREADS + " threads share it, " + found);
    }

    private static List<Contest> mixture(long seed) {
        Random random = new Random(seed);
        List<Contest> classic = Contests.classic();
        List<Contest> contests = new ArrayList<>(Contests.seeded(BoardKind.UNSORTED, seed, 2_000));
        random.ints(20_000, 0, classic.size()).forEach(index -> contests.add(classic.get(index)));
        Collections.shuffle(contests, random);
        return contests;
    }

    static Optional<String> whenInterruptedFirst(Strategy strategy) {
        return taken(strategy).flatMap(contest -> whenInterruptedFirst(strategy, contest));
    }

    private static Optional<String> whenInterruptedFirst(Strategy strategy, Contest contest) {
        Outcome best = Reference.plain().solve(contest);
        String fault;
        boolean kept;
        Thread.currentThread().interrupt();
        try {
            fault = best.equals(strategy.solve(contest)) ? null : "when interrupted, it is wrong on " + contest;
        } catch (GaveUpException e) {
            fault = e.reason() == Reason.INTERRUPTED ? null : "when interrupted, it gave up for " + e.reason();
        } catch (RuntimeException e) {
            fault = "when interrupted, it threw " + e;
        } finally {
            kept = Thread.interrupted();
        }
        return kept ? Optional.ofNullable(fault) : Optional.of("the strategy cleared the interrupt flag");
    }

    /** Goes on to the next board if the strategy refuses one, or ends it before the interrupt. */
    static Optional<String> whenInterruptedMidway(Strategy strategy) {
        for (Contest contest : List.of(
                subsetSum(100), subsetSum(60), subsetSum(40), Family.STRONGLY_CORRELATED.board(10_000, 10_000, SEED))) {
            Call call = Call.of(strategy, contest, HEAD_START);
            if (call.isStuck()) {
                return Optional.of(Call.STUCK);
            }
            if (call.wasInterrupted()) {
                return call.lostItsInterrupt()
                        ? Optional.of("the strategy cleared the interrupt flag")
                        : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** With huge numbers no bound helps, and no two sets cost the same. */
    private static Contest subsetSum(int rings) {
        Random random = new Random(SEED);
        long half = SeededBoards.MOST_COUNT / 2;
        long[] costs = LongStream.generate(() -> half + (random.nextLong() >>> 8) % half)
                .limit(rings)
                .toArray();
        return Contest.of(
                costs,
                Arrays.stream(costs).map(cost -> cost - 1).toArray(),
                Arrays.stream(costs).sum() / 2);
    }
}
