package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Strategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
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

    private Sharing() {}

    static Optional<String> fault(Strategy strategy) {
        return Stream.of(mixture(), two(KnownBoard.CLASSIC, strategy), two(KnownBoard.SMALL, strategy))
                .filter(boards -> !boards.isEmpty())
                .flatMap(boards -> round(strategy, boards).stream())
                .findFirst()
                .map(found ->
                        found.only("while " + THREADS + " threads share it").toString());
    }

    /** Returns small boards of all sizes, in no order. */
    static List<KnownBoard> mixture() {
        Random random = new Random(SEED);
        List<Contest> classic = Contests.classic();
        List<Contest> contests = new ArrayList<>(Contests.seeded(BoardKind.UNSORTED, SEED, 2_000));
        random.ints(2_000, 0, classic.size()).forEach(index -> contests.add(classic.get(index)));
        Collections.shuffle(contests, random);
        return contests.stream().map(KnownBoard::of).toList();
    }

    private static List<KnownBoard> two(List<KnownBoard> boards, Strategy strategy) {
        return boards.stream()
                .filter(board -> strategy.refusal(board.contest()).isEmpty())
                .limit(2)
                .toList();
    }

    private static Optional<Disagreement> round(Strategy strategy, List<KnownBoard> boards) {
        List<EntryPoint> entryPoints = EntryPoint.of(strategy);
        AtomicReference<@Nullable Disagreement> found = new AtomicReference<>();
        Phaser start = new Phaser(THREADS);
        List<CompletableFuture<Void>> threads = new ArrayList<>();
        for (int thread = 0; thread < THREADS; thread++) {
            Random random = new Random(SEED + thread);
            Runnable calls = () -> {
                start.arriveAndAwaitAdvance();
                long end = System.nanoTime() + NANOS_A_ROUND;
                for (int call = 0;
                        call < CALLS_A_THREAD && found.get() == null && System.nanoTime() - end < 0;
                        call++) {
                    Disagreement fault = boards.get(random.nextInt(boards.size()))
                            .fault(strategy, entryPoints.get(call % entryPoints.size()));
                    if (fault != null) {
                        found.compareAndSet(null, fault);
                    }
                }
            };
            threads.add(CompletableFuture.runAsync(calls, task -> new Thread(task).start()));
        }
        threads.forEach(CompletableFuture::join);
        return Optional.ofNullable(found.get());
    }
}
