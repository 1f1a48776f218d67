package dev.archery.benchmarks.jmh;

import dev.archery.benchmarks.entrant.BoardEntrant;
import dev.archery.benchmarks.workload.Board;
import dev.archery.benchmarks.workload.Instance;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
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
import org.openjdk.jmh.annotations.Warmup;

/** Times one call on a big board. Each iteration takes the next seed, so five of them cover all. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4 * Board.SEEDS, time = 150, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = Board.SEEDS, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsPrepend = {"-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"})
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class BoardBenchmark {
    /** A JVM that gives many samples sets the same board up many times, and a large one takes longer than a sample. */
    private static final Map<String, List<Instance>> LATEST = new HashMap<>();

    private static final Map<String, Function<Instance, long[]>> CALLS = new HashMap<>();

    @Param("uncorrelated:1000")
    public String board;

    @Param("auto")
    public String solver;

    private List<Instance> instances;
    private Function<Instance, long[]> call;
    private Instance instance;
    private int iteration;

    @Setup
    public void load() {
        LATEST.keySet().retainAll(Set.of(board));
        instances = LATEST.computeIfAbsent(board, spec -> {
            Board source = Board.parse(spec);
            return IntStream.range(0, source.instances())
                    .mapToObj(source::instance)
                    .toList();
        });
        call = CALLS.computeIfAbsent(solver, name -> BoardEntrant.named(name).start());
    }

    @Setup(Level.Iteration)
    public void nextSeed() {
        instance = instances.get(iteration++ % instances.size());
    }

    @Benchmark
    public long[] solve() {
        return call.apply(instance);
    }
}
