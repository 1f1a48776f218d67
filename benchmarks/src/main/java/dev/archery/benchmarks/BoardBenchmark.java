package dev.archery.benchmarks;

import java.util.concurrent.TimeUnit;
import java.util.function.Function;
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
import org.openjdk.jmh.annotations.Warmup;

/** Times one call on a big board. Each iteration takes the next seed, so five of them cover all. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2 * Board.SEEDS, time = 150, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = Board.SEEDS, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsPrepend = {"-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"})
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class BoardBenchmark {
    @Param("uncorrelated:1000")
    public String board;

    @Param("auto")
    public String solver;

    private Board source;
    private Function<Instance, long[]> call;
    private Instance instance;
    private int iteration;

    @Setup
    public void load() {
        source = Board.parse(board);
        call = Solver.named(solver).start();
    }

    @Setup(Level.Iteration)
    public void nextSeed() {
        instance = source.instance(iteration++ % source.instances());
    }

    @Benchmark
    public long[] solve() {
        return call.apply(instance);
    }
}
