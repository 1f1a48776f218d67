package dev.archery.benchmarks.entrant;

import dev.archery.Attempt;
import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.Strategy;
import dev.archery.benchmarks.entrant.Finding.Answer;
import dev.archery.benchmarks.entrant.Finding.Point;
import dev.archery.benchmarks.entrant.Finding.Status;
import dev.archery.benchmarks.workload.Instance;
import dev.archery.benchmarks.workload.RuleProblem;
import dev.archery.knapsack.Packing;
import dev.archery.testkit.Differential;
import dev.archery.testkit.Packings;
import dev.archery.testkit.Report;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One entrant's try at one big board, in the process of a {@link ProbeMain}. */
final class BoardTrial {
    /** How an attempt ended. It is no {@code SearchResult}, which the 2.0.0 jar of {@code --against} lacks. */
    private record Ending(Optional<GaveUpException> setback, long profit, long bound, List<Effort> efforts) {}

    private final BoardEntrant solver;
    private final Instance instance;
    private final Duration limit;
    private final List<Point> trace = Collections.synchronizedList(new ArrayList<>());

    BoardTrial(BoardEntrant solver, Instance instance, Duration limit) {
        this.solver = solver;
        this.instance = instance;
        this.limit = limit;
    }

    /** An attempt shows the steps and the way to the answer. Then the call that is timed gives the answer itself. */
    Finding run() {
        Optional<String> refusal = solver.refusal(instance);
        if (refusal.isPresent()) {
            return Finding.of(Status.REFUSED, refusal.get());
        }
        Ending ending = solver instanceof BoardEntrant.Ours ours ? attempt(ours) : null;
        GaveUpException setback = ending == null ? null : ending.setback.orElse(null);
        if (ending != null && setback != null && setback.reason() != GaveUpException.Reason.INEXACT) {
            return new Finding(
                    ((BoardEntrant.Ours) solver).strategy().isExact() ? Status.UNFINISHED : Status.STOPPED,
                    String.valueOf(setback.getMessage()),
                    answer(ending, ending.profit, null),
                    List.copyOf(trace),
                    0);
        }
        Supplier<Object> call = solver.call(instance);
        long start = System.nanoTime();
        Object result = call.get();
        long nanos = System.nanoTime() - start;
        if (ending == null && nanos > TimeUnit.NANOSECONDS.convert(limit)) {
            return Finding.of(
                    Status.UNFINISHED, "a call took " + nanos / 1_000_000 + " ms, which is over the time limit");
        }
        Answer answer = answer(ending, result);
        if (ending == null) {
            trace.add(new Point(nanos, answer.profit()));
        } else if (setback == null && ending.profit != answer.profit()) {
            return Finding.of(
                    Status.WRONG,
                    "found " + answer.profit() + " through solve, but " + ending.profit + " through search");
        }
        return new Finding(setback == null ? Status.PROVED : Status.GUESSED, "", answer, List.copyOf(trace), 0);
    }

    private Ending attempt(BoardEntrant.Ours ours) {
        LongUnaryOperator profitOf = instance.profitOfAMargin();
        long start = System.nanoTime();
        LongConsumer note = profit -> {
            if (trace.isEmpty() || profit > trace.get(trace.size() - 1).profit()) {
                trace.add(new Point(System.nanoTime() - start, profit));
            }
        };
        Ending ending;
        if (instance.isPacking) {
            Packing packing = ours.attempt(instance, limit, (profit, bound) -> note.accept(profit));
            if (instance.rules != null && !packing.hasChoice()) {
                throw packing.setback()
                        .map(RuntimeException.class::cast)
                        .orElseGet(() -> new IllegalStateException("it found no choice, but there is one"));
            }
            ending = new Ending(packing.setback(), packing.profit(), packing.bound(), packing.efforts());
        } else {
            Attempt attempt = ours.strategy()
                    .attempt(
                            instance.contest(),
                            limit,
                            (best, bound) -> note.accept(profitOf.applyAsLong(best.margin())));
            ending = new Ending(
                    attempt.setback(),
                    profitOf.applyAsLong(attempt.best().margin()),
                    profitOf.applyAsLong(attempt.bound()),
                    attempt.efforts());
        }
        trace.add(new Point(System.nanoTime() - start, ending.profit));
        return ending;
    }

    /** Works the profit out again from the choice. */
    private Answer answer(@Nullable Ending ending, Object result) {
        RuleProblem rules = instance.rules;
        if (rules != null) {
            long[] counts = result instanceof Packing packing
                    ? rules.items().stream().mapToLong(packing::count).toArray()
                    : (long[]) result;
            if (rules.allows(counts)) {
                return answer(ending, RuleProblem.total(rules.scores(), counts), null);
            }
        } else if (result instanceof long[] shots) {
            long digest = Arrays.stream(shots).reduce(0, (hash, count) -> (hash + count) * 0x9E3779B97F4A7C15L + 1);
            return answer(
                    ending,
                    instance.profitOfAMargin()
                            .applyAsLong(instance.contest().score(shots).margin()),
                    digest);
        } else if (result instanceof Packing packing && instance.items.allow(packing)) {
            return answer(ending, packing.profit(), packing.weight());
        } else if (result instanceof boolean[] chosen && sum(instance.weights, chosen) <= instance.items.capacity()) {
            return answer(ending, sum(instance.profits, chosen), null);
        }
        throw new IllegalStateException("its choice does not fit, or does not add up");
    }

    private Answer answer(@Nullable Ending ending, long profit, @Nullable Long tieBreak) {
        if (ending == null) {
            return new Answer(
                    solver.name().equals(BoardEntrant.AUTO) ? "" : solver.name(), "", profit, profit, tieBreak, 0);
        }
        Optional<Effort> finisher =
                ending.efforts.stream().filter(Effort::isFinished).findFirst();
        return new Answer(
                finisher.map(Effort::strategyId).orElse(""),
                finisher.map(Effort::proof).orElse(""),
                profit,
                ending.bound,
                tieBreak,
                ending.efforts.stream().mapToLong(Effort::steps).sum());
    }

    private static long sum(long[] numbers, boolean[] chosen) {
        return IntStream.range(0, numbers.length)
                .mapToLong(item -> chosen[item] ? numbers[item] : 0)
                .sum();
    }

    /** Has the testkit check the strategy by itself. */
    Finding checkInPart() {
        Strategy strategy = ((BoardEntrant.Ours) solver).strategy();
        if (instance.isPacking) {
            Report report = Packings.onList(strategy, instance.items, limit);
            return ofAPartialCheck(report.fault(), report.compared());
        }
        Report report = Differential.onBoard(strategy, instance.contest(), limit);
        // The contest itself is too long to print.
        return ofAPartialCheck(
                report.disagreement()
                        .map(found -> found.toString().replaceFirst("(?s).*?(?=  (only|expected):)", "\n")),
                report.compared());
    }

    private static Finding ofAPartialCheck(Optional<String> fault, long compared) {
        return fault.map(what -> Finding.of(Status.WRONG, "fails the partial checks: " + what))
                .orElse(Finding.of(compared > 0 ? Status.PROVED : Status.UNFINISHED, ""));
    }
}
