package dev.archery.internal.run;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.knapsack.KnapsackStrategy;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs the lowest bidder on the caller's thread, and lets the others join in if it overruns its bid. All work on one
 * {@link Run}, so each gets the best set of all. The first to finish ends the race.
 *
 * <p>The leader's own reports are the clock, so a board that is solved before its first report pays nothing.
 */
final class Race {
    /** Starting a rival and stopping it again takes about this long. */
    private static final long LEAST_PATIENCE = TimeUnit.MICROSECONDS.toNanos(300);

    /** A rival joins once the leader has taken as long as the rival bid. Bids are rough, so none waits longer than this. */
    private static final long MOST_PATIENCE = TimeUnit.MILLISECONDS.toNanos(500);

    /** A rival that finds no free core slows the others down, so it has to wait this many times as long. */
    private static final long CROWDING = 8;

    /** Where the time is up, a rival that does not stop must not stretch it. */
    private static final Duration SHORT_GRACE = Duration.ofMillis(50);

    private record Rival(Strategy strategy, long patience) {}

    private final Run<?, ?> run;
    private final Bids bids;
    private final Strategy leader;
    private final List<Worker> rivals = new ArrayList<>();
    private final Semaphore ended = new Semaphore(0);
    private @Nullable Deque<Rival> waiting;
    private long firstReport;

    /** The leader has been taken from the bids, which the race does not change. */
    Race(Run<?, ?> run, Strategy leader, Bids bids) {
        this.run = run;
        this.leader = leader;
        this.bids = bids;
    }

    /** Gives up for memory only if the leader has, and no rival that is still running could make up for it. */
    void run() {
        try {
            run.search(leader, this::afterTheLeadersReport);
        } catch (GaveUpException e) {
            if (e.reason() == Reason.MEMORY && wasJoined()) {
                awaitRivals();
            }
            if (!run.findings.isClaimed()) {
                throw e;
            }
        } finally {
            if (wasJoined()) {
                Worker.stop(rivals, run.findings.isClaimed() ? Worker.GRACE : SHORT_GRACE);
            }
        }
    }

    /** Returns whether the leader had to share the heap. */
    boolean wasJoined() {
        return !rivals.isEmpty();
    }

    private void afterTheLeadersReport() {
        if (run.findings.isClaimed()) {
            throw new GaveUpException(Reason.INTERRUPTED, "another strategy has finished");
        }
        if (waiting == null) {
            firstReport = System.nanoTime();
            waiting = rivalsInOrder();
        }
        long running = 1 + rivals.stream().filter(Worker::isRunning).count();
        boolean crowded = running >= Math.max(2, Runtime.getRuntime().availableProcessors());
        if (!waiting.isEmpty()
                && (System.nanoTime() - firstReport) / (crowded ? CROWDING : 1)
                        >= waiting.element().patience()) {
            start(waiting.remove().strategy());
        }
    }

    /** Only a strategy that is built on the toolkit shares its sets, and can be expected to stop. */
    private Deque<Rival> rivalsInOrder() {
        Deque<Rival> order = new ArrayDeque<>();
        Bids rest = bids.copy();
        for (Strategy next = rest.takeLowest(); next != null; next = rest.takeLowest()) {
            if (next instanceof KnapsackStrategy) {
                order.add(new Rival(next, Math.max(LEAST_PATIENCE, Math.min(MOST_PATIENCE, rest.lastTaken()))));
            }
        }
        return order;
    }

    private void start(Strategy rival) {
        rivals.add(new Worker("archery-" + rival.id(), () -> run.search(rival, () -> {}), ended::release));
    }

    /** Waits until a rival wins or fails. A second failure means that sharing the heap may have been the cause. */
    private void awaitRivals() {
        while (waiting != null && !waiting.isEmpty()) {
            start(waiting.remove().strategy());
        }
        try {
            ended.acquire();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Deadline.interrupted();
        }
    }
}
