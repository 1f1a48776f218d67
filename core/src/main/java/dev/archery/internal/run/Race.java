package dev.archery.internal.run;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.knapsack.KnapsackStrategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs the lowest bidder on the run's own thread, and lets the others join in if it overruns its bid. All work on one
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

    private final Run<?, ?> run;
    private final Bids bids;
    private final Strategy leader;
    private final List<Worker> rivals = new ArrayList<>();
    private final Semaphore ended = new Semaphore(0);
    private @Nullable Strategy nextRival;
    private boolean hasReported;
    private long firstReport;

    /** The leader has been taken from the bids. */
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
        if (!hasReported) {
            hasReported = true;
            firstReport = System.nanoTime();
            findTheNextRival();
        }
        long running = 1 + rivals.stream().filter(Worker::isRunning).count();
        boolean crowded = running >= Math.max(2, Runtime.getRuntime().availableProcessors());
        long patience = Math.max(LEAST_PATIENCE, Math.min(MOST_PATIENCE, bids.lastTaken));
        if (nextRival != null && (System.nanoTime() - firstReport) / (crowded ? CROWDING : 1) >= patience) {
            start(nextRival);
        }
    }

    /** Only a strategy that is built on the toolkit shares its sets, and can be expected to stop. */
    private void findTheNextRival() {
        do {
            nextRival = bids.takeLowest();
        } while (nextRival != null && !(nextRival instanceof KnapsackStrategy));
    }

    private void start(Strategy rival) {
        rivals.add(new Worker("archery-" + rival.id(), () -> run.search(rival, () -> {}), ended::release));
        findTheNextRival();
    }

    /** Waits until a rival wins or fails. A second failure means that sharing the heap may have been the cause. */
    private void awaitRivals() {
        while (nextRival != null) {
            start(nextRival);
        }
        try {
            ended.acquire();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Deadline.interrupted();
        }
    }
}
