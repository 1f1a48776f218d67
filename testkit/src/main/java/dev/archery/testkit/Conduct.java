package dev.archery.testkit;

import dev.archery.Contest;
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
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What a strategy must do besides being right: be thread-safe, and respond to interrupts. */
public final class Conduct {
    private static final long SEED = 92342;
    private static final int THREADS = 4;

    /** How long a search runs before it is interrupted. */
    private static final Duration HEAD_START = Duration.ofMillis(100);

    private record Hard(Contest contest, @Nullable Outcome known) {}

    private Conduct() {}

    /**
     * Runs those tests of {@link StrictContract} that are not about single outcomes, without JUnit.
     *
     * @param strategy the strategy under test
     * @return a description of the first fault, or empty if there is none
     */
    public static Optional<String> fault(Strategy strategy) {
        return fault(strategy, unchecked -> {});
    }

    /**
     * Does what {@link #fault(Strategy)} does, and tells of each test that could not be made.
     *
     * @param strategy the strategy under test
     * @param unchecked takes a sentence on what was not checked, and why
     * @return a description of the first fault, or empty if there is none
     */
    public static Optional<String> fault(Strategy strategy, Consumer<String> unchecked) {
        if (taken(strategy).isEmpty()) {
            unchecked.accept("threads and an interrupted thread, since it refuses every small contest");
        }
        return whenShared(strategy)
                .or(() -> whenInterruptedFirst(strategy))
                .or(() -> whenInterruptedMidway(strategy, Call.TO_STOP, unchecked));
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
        return taken(strategy)
                .flatMap(contest -> EntryPoint.of(strategy).stream()
                        .flatMap(entryPoint -> whenInterruptedFirst(strategy, entryPoint, contest).stream())
                        .findFirst());
    }

    private static Optional<String> whenInterruptedFirst(Strategy strategy, EntryPoint entryPoint, Contest contest) {
        Outcome best = Reference.plain().solve(contest);
        Thread.currentThread().interrupt();
        Call call = new Call(strategy, entryPoint, contest, null).make();
        Thread.interrupted();
        Reason reason = call.gaveUpFor();
        return reason == null || reason == Reason.INTERRUPTED
                ? afterAnInterrupt(call, best)
                : Optional.of("when interrupted, it gave up for " + reason);
    }

    static Optional<String> whenInterruptedMidway(Strategy strategy, Duration toStop, Consumer<String> unchecked) {
        List<Hard> boards = List.of(
                subsetSum(100),
                subsetSum(60),
                subsetSum(40),
                new Hard(Family.STRONGLY_CORRELATED.board(10_000, 10_000, SEED), null));
        boolean allInterrupted = true;
        for (EntryPoint entryPoint : EntryPoint.of(strategy)) {
            // The next board is tried if the strategy refuses one, or ends it before the interrupt.
            boolean interrupted = false;
            for (int board = 0; board < boards.size() && !interrupted; board++) {
                Hard hard = boards.get(board);
                Call call = new Call(strategy, entryPoint, hard.contest, null).make(HEAD_START, toStop);
                interrupted = call.wasInterrupted();
                Optional<String> fault = interrupted ? afterAnInterrupt(call, hard.known) : Optional.empty();
                if (fault.isPresent()) {
                    return fault;
                }
            }
            allInterrupted &= interrupted;
        }
        if (!allInterrupted) {
            unchecked.accept(
                    "an interrupt in the middle of a search, since it refuses or ends each hard board at once");
        }
        return Optional.empty();
    }

    private static Optional<String> afterAnInterrupt(Call call, @Nullable Outcome known) {
        if (call.isStuck() || !call.keptTheInterruptFlag()) {
            return Optional.of(call.isStuck() ? Call.STUCK : "the strategy cleared the interrupt flag");
        }
        return Optional.ofNullable(call.faultBeside(known)).map(fault -> "when interrupted, " + fault);
    }

    /**
     * With huge numbers no bound helps, and no two sets cost the same. Every other ring fills the arrows exactly, so a
     * strategy that returns its best so far when it is interrupted is found out.
     */
    private static Hard subsetSum(int rings) {
        Random random = new Random(SEED);
        long half = SeededBoards.MOST_COUNT / 2;
        long[] costs = LongStream.generate(() -> half + (random.nextLong() >>> 8) % half)
                .limit(rings)
                .toArray();
        long[] shots = new long[rings];
        Arrays.setAll(shots, ring -> ring % 2 * costs[ring]);
        Contest contest = Contest.of(
                costs,
                Arrays.stream(costs).map(cost -> cost - 1).toArray(),
                Arrays.stream(shots).sum());
        return new Hard(contest, contest.score(shots));
    }
}
