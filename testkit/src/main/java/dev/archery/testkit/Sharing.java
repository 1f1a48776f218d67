package dev.archery.testkit;

import dev.archery.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Has several threads use one strategy at once. Different boards bring out state that the searches share. The same two
 * boards, over and over, bring out a cache whose key and value are not written together.
 */
final class Sharing {
    private static final long SEED = 92342;
    private static final int THREADS = 4;
    private static final int CALLS_A_THREAD = 200_000;

    /** A race is as likely in each second of a slow strategy's calls, so it need not make them all. */
    private static final long NANOS_A_ROUND = TimeUnit.MILLISECONDS.toNanos(400);

    private static final String WHEN = "while " + THREADS + " threads share it";

    private Sharing() {}

    static Report test(Strategy strategy) {
        AtomicBoolean hasAnswered = new AtomicBoolean();
        for (List<KnownBoard> boards : List.of(KnownBoard.MIXTURE, KnownBoard.CLASSIC, KnownBoard.SMALL)) {
            Report report = round(strategy, boards, hasAnswered);
            if (report.fault().isPresent()) {
                return report;
            }
        }
        return hasAnswered.get() ? Report.NONE : Report.unchecked(Conduct.REFUSES_ALL);
    }

    private static Report round(Strategy strategy, List<KnownBoard> boards, AtomicBoolean hasAnswered) {
        List<EntryPoint> entryPoints = EntryPoint.of(strategy);
        AtomicReference<@Nullable Disagreement> found = new AtomicReference<>();
        Phaser start = new Phaser(THREADS);
        List<Watchdog> threads = new ArrayList<>();
        for (int thread = 0; thread < THREADS; thread++) {
            Random random = new Random(SEED + thread);
            threads.add(Watchdog.start(watchdog -> {
                start.arriveAndAwaitAdvance();
                List<KnownBoard> chosen = boards.equals(KnownBoard.MIXTURE) ? boards : two(boards, strategy);
                long end = System.nanoTime() + NANOS_A_ROUND;
                for (int count = 0;
                        count < CALLS_A_THREAD
                                && !chosen.isEmpty()
                                && found.get() == null
                                && System.nanoTime() - end < 0;
                        count++) {
                    watchdog.reset();
                    KnownBoard board = chosen.get(random.nextInt(chosen.size()));
                    Call call = new Call(strategy, entryPoints.get(count % entryPoints.size()), board.contest(), null)
                            .make();
                    Disagreement fault = call.fault(board.best(), true);
                    if (fault != null) {
                        found.compareAndSet(null, fault);
                    } else if (!call.isRefused() && !hasAnswered.get()) {
                        hasAnswered.set(true);
                    }
                }
            }));
        }
        long stuck = threads.stream()
                .filter(thread -> !thread.awaitOrAbandon(Watchdog.PATIENCE))
                .count();
        if (stuck > 0) {
            return Report.wrong("strategy '" + strategy.id() + "' gave no answer to a small contest in "
                    + Watchdog.PATIENCE.toSeconds() + " s, " + WHEN);
        }
        Disagreement fault = found.get();
        return fault == null ? Report.NONE : Report.wrong(fault.only(WHEN));
    }

    private static List<KnownBoard> two(List<KnownBoard> boards, Strategy strategy) {
        return boards.stream()
                .filter(board -> strategy.refusal(board.contest()).isEmpty())
                .limit(2)
                .toList();
    }
}
