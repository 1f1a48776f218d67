package dev.archery.benchmarks.jmh;

import dev.archery.benchmarks.entrant.BoardEntrant;
import dev.archery.benchmarks.entrant.ChildJvm;
import dev.archery.benchmarks.workload.Board;
import dev.archery.benchmarks.workload.BoardClass;
import dev.archery.benchmarks.workload.Instance;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/** Times one call on the boards of a class, which it takes in turn. The JIT compiler needs two seconds for {@code dp}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 5, time = 450, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 3,
        jvmArgsPrepend = {ChildJvm.DEFAULT_HEAP, ChildJvm.FULL_HEAP_AT_START, ChildJvm.PRE_TOUCH})
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class BoardBenchmark {
    @Param("uncorrelated:1000")
    public String board;

    @Param("auto")
    public String solver;

    private final Optional<Handover> handover = Handover.ofThisFork();
    private final boolean timesEachBoard = handover.filter(Handover::wantsTimes).isPresent();
    private final List<Supplier<Object>> calls = new ArrayList<>();
    private long[] nanos;
    private long[] counts;
    private int next;
    private boolean isWarm;

    @Setup
    public void load() throws IOException {
        List<String> checked = handover.isPresent() ? handover.get().boards(board, solver) : List.of();
        List<String> specs = checked.isEmpty()
                ? BoardClass.parse(board).boards().stream().map(Board::spec).toList()
                : checked;
        BoardEntrant entrant = BoardEntrant.named(solver);
        specs.forEach(spec -> calls.add(entrant.call(Instance.load(spec))));
    }

    @Setup(Level.Iteration)
    public void discardWarmUp(IterationParams iteration) {
        if (!isWarm) {
            nanos = new long[calls.size()];
            counts = new long[calls.size()];
        }
        isWarm = iteration.getType() == IterationType.MEASUREMENT;
    }

    @Benchmark
    public Object solve() {
        int current = next;
        next = current + 1 < calls.size() ? current + 1 : 0;
        if (!timesEachBoard) {
            return calls.get(current).get();
        }
        long start = System.nanoTime();
        Object answer = calls.get(current).get();
        nanos[current] += System.nanoTime() - start;
        counts[current]++;
        return answer;
    }

    /** Where boards are slow, JMH's iterations may have ended before each had its turn. */
    @TearDown
    public void handOverTimes(Blackhole answers) throws IOException {
        if (timesEachBoard) {
            while (counts[next] == 0) {
                answers.consume(solve());
            }
            handover.orElseThrow()
                    .putTimes(IntStream.range(0, calls.size())
                            .mapToDouble(index -> Math.max(1, (double) nanos[index] / counts[index])));
        }
    }
}
