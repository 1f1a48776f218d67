package dev.archery.internal.run;

import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.SearchResult;
import dev.archery.Strategy;
import dev.archery.internal.Meter;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One knapsack, a lineup of strategies and a deadline. Every search with a time limit or a listener is run in this way. */
public final class Run {
    /**
     * What a run knows at its end. The bound is on the gain.
     *
     * @param isAdapted whether the proof came through the {@link ContestAdapter}
     */
    public record Result(
            ItemSet best,
            long bound,
            String finder,
            boolean isAdapted,
            Optional<GaveUpException> setback,
            List<Effort> efforts)
            implements SearchResult {
        /** Returns this result with the ending of a later run, and the work of both. */
        Result followedBy(Result later) {
            return new Result(best, bound, finder, isAdapted, later.setback, sum(efforts, later.efforts));
        }
    }

    final Findings findings;
    private final Knapsack items;
    private final Lineup lineup;
    private final ContestAdapter adapter;
    private final ObjLongConsumer<ItemSet> listener;
    private final AtomicBoolean isListenerBusy = new AtomicBoolean();

    /** What the listener threw. It ends every search of the run, whichever of them happened to make the call. */
    private volatile @Nullable Throwable listenerFailure;

    /** A search that was left behind ends at its next report. */
    private volatile boolean hasEnded;

    /** The listener takes the best set so far and a bound on the gain, at each report. */
    public Run(Knapsack items, Lineup lineup, ContestAdapter adapter, ObjLongConsumer<ItemSet> listener) {
        this.items = items;
        this.lineup = lineup;
        this.adapter = adapter;
        this.listener = listener;
        findings = new Findings(items);
    }

    /** Returns each strategy's work in two runs, with its ending in the later. */
    public static List<Effort> sum(List<Effort> earlier, List<Effort> later) {
        Map<String, Effort> byId = new LinkedHashMap<>();
        Stream.concat(earlier.stream(), later.stream())
                .forEach(effort -> byId.merge(
                        effort.strategyId(),
                        effort,
                        (a, b) -> new Effort(a.strategyId(), a.steps() + b.steps(), b.isFinished(), b.proof())));
        return List.copyOf(byId.values());
    }

    /** Returns the best that can be had. Of the ways to give up, only a refusal is thrown. */
    public Result attempt() {
        Result result;
        try {
            lineup.deadline().poll();
            if (lineup.runsOnTheCaller()) {
                race();
            } else {
                raceOnAWorker();
            }
            result = lineup.chosen().isExact()
                    ? findings.provedResult(adapter)
                    : findings.heuristicResult(Lineup.inexact(lineup.chosen()));
        } catch (GaveUpException e) {
            if (e.reason() == Reason.REFUSED) {
                throw e;
            }
            result = findings.partialResult(e);
        } finally {
            hasEnded = true;
        }
        // A rival's thread may have been the last to call the listener.
        Worker.rethrow(listenerFailure instanceof GaveUpException ? null : listenerFailure);
        // The caller may be a strategy itself, in a run of its own.
        for (Effort effort : result.efforts()) {
            Meter.addToCurrent(effort.steps(), effort.proof());
        }
        return result;
    }

    private void race() {
        new Race(this, lineup.bids()).run();
    }

    /** The caller watches the deadline for a search that may not, and passes it on as an interrupt. */
    private void raceOnAWorker() {
        Worker worker = new Worker("archery-search", this::race, () -> {});
        if (worker.await(lineup.deadline())) {
            Worker.rethrow(worker.failure());
            return;
        }
        GaveUpException cause = lineup.deadline().whyStopped();
        Worker.stop(List.of(worker), Worker.GRACE);
        boolean wasStopped = worker.isRunning()
                || (worker.failure() instanceof GaveUpException gaveUp && gaveUp.reason() == Reason.INTERRUPTED);
        Worker.rethrow(wasStopped ? cause : worker.failure());
    }

    /**
     * Runs one strategy on this thread. If that returns, it has claimed a set to be the best.
     *
     * @param afterReport runs after each of its reports, and may throw to end the search
     */
    void search(Strategy strategy, Runnable afterReport) {
        Findings.Racer racer = findings.enter(strategy, new Meter(lineup.deadline()));
        boolean isAdapted = adapter.serves(strategy);
        BiFunction<ItemSet, Long, ItemSet> reports = (own, bound) -> {
            findings.report(racer, own, bound);
            tellTheListener();
            if (isAdapted) {
                // Without an incumbent, a report is how the threads that a search starts see its deadline.
                lineup.deadline().poll();
            }
            afterReport.run();
            return findings.best();
        };
        ItemSet best = racer.meter.during(() -> isAdapted
                ? adapter.search(strategy, reports)
                : Incumbent.search(items, (KnapsackStrategy) strategy, reports));
        findings.claim(racer, best, isAdapted);
    }

    /** No search waits for another's call to a slow listener: each report holds all that came before, so one can be left out. */
    private void tellTheListener() {
        Worker.rethrow(listenerFailure);
        if (hasEnded) {
            throw new GaveUpException(Reason.INTERRUPTED, "the result is no longer wanted");
        } else if (isListenerBusy.compareAndSet(false, true)) {
            try {
                Meter.outside(() -> {
                    listener.accept(findings.best(), findings.bound());
                    return true;
                });
            } catch (RuntimeException | Error e) {
                listenerFailure = e;
                throw e;
            } finally {
                isListenerBusy.set(false);
            }
        }
    }
}
