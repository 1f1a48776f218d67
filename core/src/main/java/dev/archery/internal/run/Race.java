package dev.archery.internal.run;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.internal.run.Lineup.Bid;
import dev.archery.knapsack.KnapsackStrategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;

/**
 * Runs the lowest bidder on the run's own thread, and lets the others join in if it overruns its bid. Each gets the best set
 * of all, and the first to finish ends the race. If it ends for lack of memory, each is run again alone.
 *
 * <p>The leader's own reports are the clock, so a problem that is solved before its first report pays nothing.
 */
final class Race {
    /** Starting a rival and stopping it again takes about this long. */
    private static final long MIN_START_DELAY_NANOS = 300_000;

    /** A rival joins once the leader has taken as long as the rival bid. Bids are rough, so none waits longer than this. */
    private static final long MAX_START_DELAY_NANOS = 500_000_000;

    /** A rival that finds no free core slows the others down, so it has to wait this many times as long. */
    private static final long NO_FREE_CORE_FACTOR = 8;

    /** Where the time is up, a rival that does not stop must not stretch it. */
    private static final Duration SHORT_GRACE = Duration.ofMillis(50);

    private final Run run;
    private final List<Bid> bids;
    private final List<Worker> rivals = new ArrayList<>();
    private final Semaphore endedRivals = new Semaphore(0);
    private int nextBid = 1;
    private boolean hasReported;
    private long firstReport;

    Race(Run run, List<Bid> bids) {
        this.run = run;
        this.bids = bids;
    }

    void run() {
        try {
            runTogether();
        } catch (GaveUpException first) {
            rethrowUnlessAnotherMayDoBetter(first);
            // A leader that no rival joined has had the whole budget already.
            for (Bid bid : bids.subList(rivals.isEmpty() ? 1 : 0, bids.size())) {
                try {
                    run.findings.resetBoundSource();
                    run.search(bid.strategy(), null);
                    return;
                } catch (GaveUpException e) {
                    rethrowUnlessAnotherMayDoBetter(e);
                }
            }
            throw first;
        }
    }

    /** A time-out or an interrupt would end the next strategy too. */
    private static void rethrowUnlessAnotherMayDoBetter(GaveUpException setback) {
        if (setback.reason() != Reason.MEMORY && setback.reason() != Reason.REFUSED) {
            throw setback;
        }
    }

    /** Gives up for memory only if the leader has, and no rival that is still running could make up for it. */
    private void runTogether() {
        try {
            run.search(bids.get(0).strategy(), this);
        } catch (GaveUpException e) {
            if (e.reason() == Reason.MEMORY && !rivals.isEmpty()) {
                awaitRivals();
            }
            if (!run.findings.isClaimed()) {
                throw e;
            }
        } finally {
            if (!rivals.isEmpty()) {
                Worker.stop(rivals, run.findings.isClaimed() ? Worker.GRACE : SHORT_GRACE);
            }
        }
    }

    void afterTheLeadersReport() {
        if (run.findings.isClaimed()) {
            throw new GaveUpException(Reason.INTERRUPTED, "another strategy has finished");
        }
        firstReport = hasReported ? firstReport : System.nanoTime();
        hasReported = true;
        if (hasNextRival()) {
            long running = 1 + rivals.stream().filter(Worker::isRunning).count();
            boolean hasFreeCore = running < Math.max(2, Runtime.getRuntime().availableProcessors());
            long delay = Math.max(
                    MIN_START_DELAY_NANOS,
                    Math.min(MAX_START_DELAY_NANOS, bids.get(nextBid).nanos()));
            if (System.nanoTime() - firstReport >= delay * (hasFreeCore ? 1 : NO_FREE_CORE_FACTOR)) {
                startNextRival();
            }
        }
    }

    /** Only a strategy that is built on the toolkit shares its sets, and can be expected to stop. */
    private boolean hasNextRival() {
        while (nextBid < bids.size() && !(bids.get(nextBid).strategy() instanceof KnapsackStrategy)) {
            nextBid++;
        }
        return nextBid < bids.size();
    }

    private void startNextRival() {
        Strategy rival = bids.get(nextBid++).strategy();
        rivals.add(new Worker("archery-" + rival.id(), () -> run.search(rival, null), endedRivals::release));
    }

    /** Waits until a rival wins or fails. A second failure means that sharing the budget may have been the cause. */
    private void awaitRivals() {
        while (hasNextRival()) {
            startNextRival();
        }
        try {
            endedRivals.acquire();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Deadline.interrupted();
        }
    }
}
