package dev.archery.benchmarks.jmh;

import dev.archery.benchmarks.entrant.BoardEntrant;
import dev.archery.benchmarks.entrant.ChildJvm;
import dev.archery.benchmarks.workload.Instance;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Times one call on a big board. The JIT compiler needs two seconds for {@code dp}. */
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

    private Supplier<Object> call;

    @Setup
    public void load() {
        call = BoardEntrant.named(solver).call(Instance.load(board));
    }

    @Benchmark
    public Object solve() {
        return call.get();
    }
}
