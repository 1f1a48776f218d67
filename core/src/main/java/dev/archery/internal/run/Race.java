package dev.archery.internal.run;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.Strategy;
import dev.archery.knapsack.KnapsackStrategy;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs the lowest bidder on the caller's thread, and lets the others join in if it overruns its bid. All report to one
 * ledger, so each gets the best set of all. The first to finish wins, and no thread is left when {@link #run} returns.
 *
 * <p>The leader's own reports are the clock, so a board that is solved before its first report pays nothing.
 */
final class Race implements Progress {
    /** Starting a rival and stopping it again takes about this long. */
    private static final long LEAST_PATIENCE = TimeUnit.MICROSECONDS.toNanos(300);

    /** A rival joins once the leader has taken as long as the rival bid. Bids are rough, so none waits longer than this. */
    private static final long MOST_PATIENCE = TimeUnit.MILLISECONDS.toNanos(500);

    /** A rival that finds no free core slows the others down, so it has to wait this many times as long. */
    private static final long CROWDING = 8;

    private record Rival(Strategy strategy, long patience) {}

    private final Contest contest;
    private final Ledger ledger;
    private final Bids bids;
    private final Strategy leader;
    private final Map<Strategy, Worker> rivals = new LinkedHashMap<>();
    private final Semaphore ended = new Semaphore(0);
    private @Nullable Deque<Rival> waiting;
    private long firstReport;

    /** The leader has been taken from the bids, which the race does not change. */
    Race(Contest contest, Ledger ledger, Strategy leader, Bids bids) {
        this.contest = contest;
        this.ledger = ledger;
        this.leader = leader;
        this.bids = bids;
    }

    /** Gives up for memory only if the leader has, and no rival that is still running could make up for it. */
    Outcome run() {
        try {
            return leader.search(contest, this);
        } catch (GaveUpException e) {
            if (e.reason() == Reason.MEMORY && !rivals.isEmpty()) {
                awaitRivals();
            }
            for (Map.Entry<Strategy, Worker> rival : rivals.entrySet()) {
                if (rival.getValue().hasSucceeded()) {
                    ledger.handTo(rival.getKey().id());
                    return rival.getValue().result();
                }
            }
            throw e;
        } finally {
            rivals.values().forEach(rival -> rival.stop(Long.MAX_VALUE));
        }
    }

    /** Returns whether the leader had to share the heap. */
    boolean wasJoined() {
        return !rivals.isEmpty();
    }

    @Override
    public Outcome report(Outcome best, long bound) {
        Outcome shared = ledger.report(leader.id(), best, bound);
        if (rivals.values().stream().anyMatch(Worker::hasSucceeded)) {
            throw new GaveUpException(Reason.INTERRUPTED, "another strategy has finished");
        }
        if (waiting == null) {
            firstReport = System.nanoTime();

            waiting = rivalsInOrder();
        }
        long running = 1
                + rivals.values().stream()
                        .filter(rival -> rival.failure() == null)
                        .count();
        boolean crowded = running >= Math.max(2, Runtime.getRuntime().availableProcessors());
        if (!waiting.isEmpty()
                && (System.nanoTime() - firstReport) / (crowded ? CROWDING : 1)
                        >= waiting.element().patience()) {
            start(waiting.remove().strategy());
        }
        return shared;
    }

    /** Only a strategy that is built on the toolkit is known to stop when it is told to. */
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
        Progress progress = (best, bound) -> ledger.report(rival.id(), best, bound);
        rivals.put(rival, Worker.start("archery-" + rival.id(), () -> rival.search(contest, progress), ended::release));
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
            throw new GaveUpException(Reason.INTERRUPTED, "the search was interrupted");
        }
    }
}
