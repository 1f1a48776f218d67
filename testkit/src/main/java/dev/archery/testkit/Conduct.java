package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What a strategy must do besides being right: be thread-safe, stop when it is told to, and be right again afterwards. */
public final class Conduct {
    private static final long SEED = 92342;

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
        return Sharing.fault(strategy)
                .or(() -> whenInterruptedFirst(strategy))
                .or(() -> whenInterruptedMidway(strategy, Call.TO_STOP, unchecked));
    }

    /** Returns a contest that the strategy takes. */
    static Optional<Contest> taken(Strategy strategy) {
        return Sharing.mixture().stream()
                .filter(board -> board.isTakenBy(strategy))
                .map(KnownBoard::contest)
                .findFirst();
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
        Call call = new Call(strategy, entryPoint, contest, null).makeAndGoOn();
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
                Optional<String> fault = interrupted
                        ? afterAnInterrupt(call, hard.known).or(() -> whenTimedOut(strategy, entryPoint, hard, toStop))
                        : Optional.empty();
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

    /** An attempt calls the first entry point, so the others need no such test. */
    private static Optional<String> whenTimedOut(Strategy strategy, EntryPoint entryPoint, Hard hard, Duration toStop) {
        if (entryPoint != EntryPoint.of(strategy).get(0)) {
            return Optional.empty();
        }
        Call call = new Call(strategy, EntryPoint.SHORT_ATTEMPT, hard.contest, null).make(Call.TO_STOP, toStop);
        return call.wasInterrupted()
                ? Optional.of(
                        "the strategy says that it stops on time, but ran on past its time limit. It must call Incumbent.step or Guard.checkInterrupt as it goes")
                : Optional.ofNullable(call.faultBeside(hard.known)).map(fault -> "when its time ran out, " + fault);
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
