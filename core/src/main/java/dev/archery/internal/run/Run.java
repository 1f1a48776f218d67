package dev.archery.internal.run;

import dev.archery.Contest;
import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.internal.Exchange;
import dev.archery.internal.Meter;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** One problem, one strategy and one deadline. Every search with a time limit or a listener is run in this way. */
public final class Run<T, R> {
    final Findings<T, R> findings;

    private final Problem<T, R> problem;
    private final Strategy strategy;
    private final Deadline deadline;
    private final Relay<T> relay;

    /** The listener takes the best solution so far and a bound on the score. */
    public Run(Problem<T, R> problem, Strategy strategy, Deadline deadline, ObjLongConsumer<T> listener) {
        while (strategy instanceof Timed timed) {
            deadline = deadline.orEarlier(Deadline.after(timed.timeout()));
            strategy = timed.strategy();
        }
        this.problem = problem;
        this.strategy = strategy;
        this.deadline = deadline.orEarlier(Meter.deadline());
        findings = new Findings<>(problem);
        relay = new Relay<>(listener);
    }

    /** Returns the best solution, or gives up. */
    public R solve() {
        requireExact(strategy);
        return finish();
    }

    /** Returns the strategy, or gives up if it is a heuristic. */
    public static Strategy requireExact(Strategy strategy) {
        if (!strategy.isExact()) {
            throw inexact(strategy);
        }
        return strategy;
    }

    private R finish() {
        try {
            if (deadline.nanosLeft() <= 0 || Thread.currentThread().isInterrupted()) {
                requireTaken();
                throw whyStopped();
            } else if (strategy.stopsOnTime() || deadline.isNever()) {
                searchHere();
            } else {
                searchOnAWorker();
            }
            return strategy.isExact() ? findings.proved() : findings.guessed(inexact(strategy));
        } finally {
            relay.close();
            // The caller may be a strategy itself, in a run of its own.
            for (Effort effort : findings.efforts()) {
                Meter.count(effort.steps(), effort.proof().isEmpty() ? null : effort.proof());
            }
        }
    }

    /** Returns the best that can be had. Only a refusal is thrown. */
    public R attempt() {
        try {
            return finish();
        } catch (GaveUpException e) {
            if (e.reason() == Reason.REFUSED) {
                throw e;
            }
            return findings.cutShort(e);
        } catch (OutOfMemoryError e) {
            return findings.cutShort(
                    new GaveUpException(Reason.MEMORY, "the search needs more memory than the heap has"));
        }
    }

    private void searchHere() {
        if (strategy instanceof Auto auto) {
            auto.search(this);
        } else {
            requireTaken();
            search(strategy, () -> {});
        }
    }

    private void requireTaken() {
        strategy.refusal(contest()).ifPresent(reason -> {
            throw new GaveUpException(Reason.REFUSED, reason);
        });
    }

    /** The caller watches the deadline for a search that may not, and passes it on as an interrupt. */
    private void searchOnAWorker() {
        Worker worker = new Worker("archery-search", this::searchHere, () -> {});
        if (worker.await(deadline)) {
            worker.rethrow();
            return;
        }
        GaveUpException cause = whyStopped();
        Worker.stop(List.of(worker), Worker.GRACE);
        if (worker.isRunning()) {
            throw cause;
        }
        try {
            worker.rethrow();
        } catch (GaveUpException e) {
            throw e.reason() == Reason.INTERRUPTED ? cause : e;
        }
    }

    private static GaveUpException inexact(Strategy strategy) {
        return new GaveUpException(Reason.INEXACT, "'" + strategy.id() + "' is a heuristic, and proves no answer");
    }

    private GaveUpException whyStopped() {
        return Thread.currentThread().isInterrupted() ? Deadline.interrupted() : deadline.ranOut();
    }

    Contest contest() {
        return problem.contest();
    }

    /**
     * Runs one strategy on this thread. If that returns, it has claimed a solution to be the best.
     *
     * @param afterReport runs after each of its reports, and may throw to end the search
     */
    void search(Strategy searcher, Runnable afterReport) {
        Reports reports = new Reports(searcher.id(), afterReport);
        Meter meter = new Meter(reports.id, strategy.isExact(), deadline);
        findings.begin(meter);
        T best = meter.during(() -> problem.search(searcher, reports));
        findings.claim(reports.id, best, !best.equals(reports.borrowed));
    }

    /** What one search tells the run. */
    private final class Reports implements Exchange<T> {
        final String id;
        final Runnable afterReport;

        /** The last solution that this search was given and had not found. */
        @Nullable
        T borrowed;

        Reports(String id, Runnable afterReport) {
            this.id = id;
            this.afterReport = afterReport;
        }

        @Override
        public T report(T own, long bound) {
            findings.report(id, own, bound);
            relay.tell(findings);
            afterReport.run();
            T best = findings.best();
            borrowed = problem.isBetter(best, own) ? best : borrowed;
            return best;
        }
    }
}
