package dev.archery.benchmarks.jmh;

import dev.archery.benchmarks.entrant.ChildJvm;
import dev.archery.benchmarks.entrant.ClassCheck;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.entrant.Finding;
import dev.archery.benchmarks.workload.Board;
import dev.archery.benchmarks.workload.BoardClass;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Has JMH time the entrants, one fork at a time. Left to itself it would run all forks of one before the next, and a
 * machine that changes its pace meanwhile would make one of two equal entrants the faster. So here they take turns.
 */
public final class Stopwatch {
    private static final double SECONDS_FOR_A_FORK = 3.3;

    /** The time that a fork has to start and to load its boards, besides that for its calls. */
    private static final Duration SLACK = Duration.ofSeconds(30);

    /** Each of JMH's ten iterations can be held up by the calls that begin and end it. */
    private static final int CALLS_OF_A_FORK = 20;

    /** What one fork measured, with a time for each board that the entrant solves. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Fork(BenchmarkResult result, double[] nanos) {}

    private final int forks;
    private final Duration limit;
    private final Consumer<String> status;
    private final Handover handover = Handover.create();
    private final List<Map<Entrant, RunResult>> runs = new ArrayList<>();
    private final Set<String> failures = new LinkedHashSet<>();
    private long forksLeft;

    /**
     * Times nothing yet.
     *
     * @param forks how many JVMs each entrant gets on each class
     * @param limit the time that the cross-check allowed for one call
     */
    public Stopwatch(int forks, Duration limit, Consumer<String> status) throws IOException {
        this.forks = forks;
        this.limit = limit;
        this.status = status;
    }

    /** Returns each entrant's timing on each class. An entrant counts as having solved no board of a class if a fork failed. */
    public List<Map<Entrant, Timing>> time(List<ClassCheck> checks) throws IOException {
        forksLeft = checks.stream().mapToLong(check -> solvers(check).size()).sum() * forks;
        List<Map<Entrant, Timing>> timings = new ArrayList<>();
        for (ClassCheck check : checks) {
            Map<Entrant, List<Fork>> done = forkInTurn(check);
            Map<Entrant, Timing> row = new LinkedHashMap<>();
            Map<Entrant, RunResult> results = new LinkedHashMap<>();
            for (Entrant entrant : check.entrants()) {
                List<Fork> own = done.getOrDefault(entrant, List.of());
                row.put(entrant, timing(check.findings(entrant), own));
                if (!own.isEmpty()) {
                    results.put(entrant, asOneRun(own));
                }
            }
            timings.add(row);
            runs.add(results);
        }
        return timings;
    }

    /** Returns JMH's own results, class by class. */
    public List<Map<Entrant, RunResult>> runs() {
        return List.copyOf(runs);
    }

    public List<String> failures() {
        return List.copyOf(failures);
    }

    private static List<Entrant> solvers(ClassCheck check) {
        return check.entrants().stream()
                .filter(entrant -> !check.solvedBy(entrant).isEmpty())
                .toList();
    }

    private Map<Entrant, List<Fork>> forkInTurn(ClassCheck check) throws IOException {
        List<Entrant> order = new ArrayList<>(solvers(check));
        Map<Entrant, List<Fork>> done = new HashMap<>();
        for (int round = 1; round <= forks && !order.isEmpty(); round++) {
            long seconds = Math.round(forksLeft * SECONDS_FOR_A_FORK);
            status.accept("Timing " + check.boardClass().name() + ", round " + round + " of " + forks + " (about "
                    + (seconds < 100 ? seconds + " s" : (seconds + 30) / 60 + " min") + " to go)");
            forksLeft -= order.size();
            for (Entrant entrant : List.copyOf(order)) {
                fork(entrant, check)
                        .ifPresentOrElse(
                                done.computeIfAbsent(entrant, unused -> new ArrayList<>())::add,
                                () -> order.remove(entrant));
            }
            Collections.reverse(order);
        }
        done.keySet().retainAll(order);
        return done;
    }

    private Optional<Fork> fork(Entrant entrant, ClassCheck check) throws IOException {
        BoardClass boardClass = check.boardClass();
        List<Board> boards = check.solvedBy(entrant);
        int slowCalls = CALLS_OF_A_FORK + 2 * (boardClass.isSample() ? BoardClass.MIN_BOARDS : boards.size());
        long seconds = Math.min(
                Integer.MAX_VALUE, limit.multipliedBy(slowCalls).plus(SLACK).toSeconds());
        ChainedOptionsBuilder options = new OptionsBuilder()
                .forks(1)
                .timeout(TimeValue.seconds(seconds))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .jvmArgsAppend(handover.jvmOption());
        if (boardClass.isClassic()) {
            options.include(ClassicBenchmark.class.getName())
                    .param("entrant", entrant.id())
                    .addProfiler(GCProfiler.class);
        } else {
            options.include(BoardBenchmark.class.getName())
                    .param("solver", entrant.id())
                    .param("board", boardClass.name());
            handover.putBoards(boardClass.name(), entrant.id(), boards);
            handover.askForTimes();
        }
        // JMH takes a fork's class path from this property, and has no option for it.
        String own = System.setProperty("java.class.path", entrant.classPath());
        long start = System.nanoTime();
        // JMH's own timeout only interrupts a call, which a solver may ignore.
        Future<?> watchdog = CompletableFuture.runAsync(
                ChildJvm::endAll, CompletableFuture.delayedExecutor(seconds, TimeUnit.SECONDS));
        try {
            BenchmarkResult result = new Runner(options.build())
                    .runSingle()
                    .getBenchmarkResults()
                    .iterator()
                    .next();
            double[] mean = {result.getPrimaryResult().getScore()};
            return Optional.of(new Fork(result, boardClass.isClassic() ? mean : handover.times()));
        } catch (RunnerException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            failures.add(boardClass.name() + ": " + entrant.name() + " failed while it was timed: "
                    + (System.nanoTime() - start >= TimeUnit.SECONDS.toNanos(seconds)
                            ? "its fork had not ended after " + seconds + " s"
                            : Stream.of(cause.getSuppressed()).findFirst().orElse(cause)));
            return Optional.empty();
        } finally {
            watchdog.cancel(false);
            System.setProperty("java.class.path", own);
        }
    }

    private Timing timing(List<Finding> findings, List<Fork> own) {
        List<double[]> all = new ArrayList<>();
        for (int fork = 0; fork < forks; fork++) {
            double[] nanos = new double[findings.size()];
            int solved = 0;
            for (int board = 0; board < nanos.length; board++) {
                boolean isTimed = !own.isEmpty() && findings.get(board).isFinished();
                nanos[board] = isTimed ? own.get(fork).nanos[solved++] : Double.NaN;
            }
            all.add(nanos);
        }
        Result<?> allocation =
                own.isEmpty() ? null : asOneRun(own).getSecondaryResults().get("gc.alloc.rate.norm");
        return new Timing(all, limit, allocation == null ? Double.NaN : allocation.getScore());
    }

    private static RunResult asOneRun(List<Fork> own) {
        return new RunResult(
                own.get(0).result.getParams(), own.stream().map(Fork::result).toList());
    }
}
