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
import java.util.function.BiFunction;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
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
    private final @Nullable ListenerCalls listener;

    /** A search that was left behind ends at its next report. */
    private volatile boolean hasEnded;

    /** The listener, if there is one, takes the best set so far and a bound on the gain, at each report. */
    public Run(Knapsack items, Lineup lineup, ContestAdapter adapter, @Nullable ObjLongConsumer<ItemSet> listener) {
        this.items = items;
        this.lineup = lineup;
        this.adapter = adapter;
        this.listener = listener == null ? null : new ListenerCalls(listener);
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
        if (listener != null && !(listener.failure() instanceof GaveUpException)) {
            Worker.rethrow(listener.failure());
        }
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
     * @param led the race that it leads, if any, which hears of each of its reports and may throw to end the search
     */
    void search(Strategy strategy, @Nullable Race led) {
        Leg leg = new Leg(strategy, led);
        findings.claim(leg.racer, leg.racer.meter.during(leg), leg.isAdapted);
    }

    /** One strategy's search, and its reports. A program's first lambda would take longer than the whole of a small search. */
    private final class Leg implements Supplier<ItemSet>, BiFunction<ItemSet, Long, ItemSet> {
        final Findings.Racer racer;
        final boolean isAdapted;
        private final Strategy strategy;
        private final @Nullable Race led;

        Leg(Strategy strategy, @Nullable Race led) {
            this.strategy = strategy;
            this.led = led;
            racer = findings.enter(strategy, new Meter(lineup.deadline()));
            isAdapted = adapter.serves(strategy);
        }

        @Override
        public ItemSet get() {
            return isAdapted
                    ? adapter.search(strategy, this)
                    : Incumbent.search(items, (KnapsackStrategy) strategy, this);
        }

        @Override
        public ItemSet apply(ItemSet own, Long bound) {
            findings.report(racer, own, bound);
            if (hasEnded) {
                throw new GaveUpException(Reason.INTERRUPTED, "the result is no longer wanted");
            }
            if (listener != null) {
                listener.report(findings);
            }
            if (isAdapted) {
                // Without an incumbent, a report is how the threads that a search starts see its deadline.
                lineup.deadline().poll();
            }
            if (led != null) {
                led.afterTheLeadersReport();
            }
            return findings.best();
        }
    }
}
