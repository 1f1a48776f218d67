package dev.archery.testkit;

import dev.archery.Contest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes a failing contest smaller, one change at a time, for as long as it still fails. */
final class Shrinker {
    /** Huge numbers that only fail together can creep down by ones, so the search has an end. */
    private static final int MOST_TRIALS = 50_000;

    /** On a large board each trial takes long, and on any board a faulty strategy may never return. */
    static final Duration LIMIT = Duration.ofSeconds(5);

    private Shrinker() {}

    /** Shrinks on a thread of its own, which is interrupted and left behind when the time is up. */
    static void forALimitedTime(Duration limit, Runnable shrinking) {
        // Whatever ends it early, such as the interrupt, only leaves the contest larger. The task keeps that quiet.
        Watchdog.start(watchdog -> new FutureTask<>(shrinking, true).run()).awaitOrAbandon(limit);
    }

    /** Hands on each fault that is smaller than the last. */
    static void shrink(
            Disagreement found, Function<Contest, @Nullable Disagreement> trial, Consumer<Disagreement> onSmaller) {
        List<Supplier<Contest>> changes = changes(BoardArrays.of(found.contest()));
        for (int trials = 0, next = 0; next < changes.size() && trials < MOST_TRIALS; trials++) {
            Disagreement smaller = trial.apply(changes.get(next++).get());
            if (smaller != null) {
                onSmaller.accept(smaller);
                changes = changes(BoardArrays.of(smaller.contest()));
                next = 0;
            }
        }
    }

    /** Lists the boldest changes first. A classic contest stays classic, as a strategy may be meant for no other. */
    private static List<Supplier<Contest>> changes(BoardArrays board) {
        List<Supplier<Contest>> changes = new ArrayList<>();
        boolean classic = board.isClassic();
        if (!classic) {
            dropRings(board, changes);
        }
        for (long share : new long[] {1, 2, 16, 1024, Long.MAX_VALUE}) {
            if (!classic && board.arrows > 0) {
                changes.add(() -> Contest.of(board.values, board.hits, board.arrows - part(board.arrows, share)));
            }
            for (int ring = 0; ring < board.hits.length; ring++) {
                lowerRing(board, ring, share, classic, changes);
            }
        }
        return changes;
    }

    private static void dropRings(BoardArrays board, List<Supplier<Contest>> changes) {
        for (int count = board.hits.length / 2; count > 0; count /= 2) {
            for (int start = 0; start + count <= board.hits.length; start += count) {
                int from = start;
                int to = start + count;
                long cost = Arrays.stream(board.hits, from, to).sum() + count;
                // The dropped rings may have been conceded, or taken with arrows that must then go too.
                for (long arrows : new long[] {board.arrows, Math.max(0, board.arrows - cost)}) {
                    changes.add(
                            () -> Contest.of(without(board.values, from, to), without(board.hits, from, to), arrows));
                }
            }
        }
    }

    private static void lowerRing(
            BoardArrays board, int ring, long share, boolean classic, List<Supplier<Contest>> changes) {
        long fewer = part(board.hits[ring], share);
        if (board.hits[ring] > 0 && board.arrows - fewer >= (classic ? 1 : 0)) {
            changes.add(() -> Contest.of(board.values, lowered(board.hits, ring, share), board.arrows - fewer));
        }
        if (!classic && board.hits[ring] > 0) {
            changes.add(() -> Contest.of(board.values, lowered(board.hits, ring, share), board.arrows));
        }
        if (!classic && board.values[ring] > 0) {
            changes.add(() -> Contest.of(lowered(board.values, ring, share), board.hits, board.arrows));
        }
    }

    private static long part(long number, long share) {
        return Math.max(1, number / share);
    }

    private static long[] lowered(long[] numbers, int ring, long share) {
        long[] copy = numbers.clone();
        copy[ring] -= part(copy[ring], share);
        return copy;
    }

    private static long[] without(long[] numbers, int from, int to) {
        return IntStream.range(0, numbers.length)
                .filter(ring -> ring < from || ring >= to)
                .mapToLong(ring -> numbers[ring])
                .toArray();
    }
}
