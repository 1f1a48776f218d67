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
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What a strategy must do besides being right: stop when it is told to, and be right again afterwards. */
final class Conduct {
    static final String REFUSES_ALL = "it refuses every small contest";
    static final String OVERRAN = "the strategy says that it stops on time, but ran on past its time limit."
            + " It must call Incumbent.step or Guard.checkInterrupt as it goes";

    private static final long SEED = 92342;

    /** How long a search runs before it is interrupted. */
    private static final Duration HEAD_START = Duration.ofMillis(100);

    private record Hard(Contest contest, @Nullable Outcome known) {}

    private Conduct() {}

    static Report whenInterruptedFirst(Strategy strategy) {
        List<EntryPoint> entryPoints = EntryPoint.of(strategy);
        for (KnownBoard board : KnownBoard.MIXTURE) {
            // An interrupted strategy may give up before it would refuse.
            if (!new Call(strategy, entryPoints.get(0), board.contest(), null)
                    .make(Watchdog.PATIENCE)
                    .isRefused()) {
                return entryPoints.stream()
                        .flatMap(entryPoint -> whenInterruptedFirst(strategy, entryPoint, board).stream())
                        .findFirst()
                        .map(Report::wrong)
                        .orElse(Report.NONE);
            }
        }
        return Report.unchecked(REFUSES_ALL);
    }

    private static Optional<String> whenInterruptedFirst(Strategy strategy, EntryPoint entryPoint, KnownBoard board) {
        Call call = new Call(strategy, entryPoint, board.contest(), null).makeInterrupted();
        Reason reason = call.gaveUpFor();
        return reason == null || reason == Reason.INTERRUPTED
                ? afterAnInterrupt(call, board.best())
                : Optional.of("when interrupted, it gave up for " + reason);
    }

    static Report whenInterruptedMidway(Strategy strategy, Duration toStop) {
        List<Hard> boards = List.of(
                subsetSum(100),
                subsetSum(60),
                subsetSum(40),
                subsetSum(32),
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
                    return Report.wrong(fault.get());
                }
            }
            allInterrupted &= interrupted;
        }
        return allInterrupted ? Report.NONE : Report.unchecked("it refuses or ends each hard board at once");
    }

    /** An attempt calls the first entry point, so the others need no such test. */
    private static Optional<String> whenTimedOut(Strategy strategy, EntryPoint entryPoint, Hard hard, Duration toStop) {
        if (entryPoint != EntryPoint.of(strategy).get(0)) {
            return Optional.empty();
        }
        Call call = new Call(strategy, EntryPoint.SHORT_ATTEMPT, hard.contest, null).make(Watchdog.PATIENCE, toStop);
        return call.wasInterrupted()
                ? Optional.of(OVERRAN)
                : Optional.ofNullable(call.faultBeside(hard.known)).map(fault -> "when its time ran out, " + fault);
    }

    private static Optional<String> afterAnInterrupt(Call call, @Nullable Outcome known) {
        if (call.isStuck() || !call.keptTheInterruptFlag()) {
            return Optional.of(call.isStuck() ? Watchdog.STUCK : "the strategy cleared the interrupt flag");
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
