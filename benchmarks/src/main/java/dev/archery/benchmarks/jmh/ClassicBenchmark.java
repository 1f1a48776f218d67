package dev.archery.benchmarks.jmh;

import dev.archery.Contest;
import dev.archery.benchmarks.entrant.ChildJvm;
import dev.archery.benchmarks.entrant.ClassicEntrant;
import dev.archery.benchmarks.workload.ClassicWorkload;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Times one call on the classic board. {@code JmhMain} sets {@code entrant} to all that are installed. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 350, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 3,
        jvmArgsPrepend = {ChildJvm.DEFAULT_HEAP, ChildJvm.FULL_HEAP_AT_START, ChildJvm.PRE_TOUCH})
@SuppressWarnings("NullAway.Init") // JMH sets the parameter and calls the set-up.
public class ClassicBenchmark {
    /** A pass over the whole sample takes the slowest baseline seconds, so each invocation does the next slice. */
    private static final int SLICE = 128;

    private static final List<Contest> CONTESTS = ClassicWorkload.contests();
    private static final int[] ARROWS =
            CONTESTS.stream().mapToInt(contest -> (int) contest.arrows()).toArray();
    private static final int[][] INFOS =
            CONTESTS.stream().map(ClassicWorkload::info).toArray(int[][]::new);

    @Param(ClassicEntrant.SOLUTION)
    public String entrant;

    private ClassicEntrant solver;

    private int next;

    @Setup
    public void load() {
        solver = ClassicEntrant.named(entrant);
    }

    @Benchmark
    @OperationsPerInvocation(SLICE)
    public void solve(Blackhole answers) {
        for (int input = next; input < next + SLICE; input++) {
            answers.consume(solver.answer(ARROWS[input], INFOS[input]));
        }
        next = (next + SLICE) % ClassicWorkload.SIZE;
    }
}
