package dev.archery.benchmarks.jmh;

import dev.archery.Contest;
import dev.archery.Ranking;
import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.benchmarks.entrant.ChildJvm;
import dev.archery.benchmarks.workload.BoardClass;
import dev.archery.benchmarks.workload.Instance;
import java.util.List;
import java.util.concurrent.TimeUnit;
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
import org.openjdk.jmh.infra.Blackhole;

/** Times the top of a ranking on the boards of a class, which it takes in turn. The top 1 is a plain solve. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgsPrepend = {ChildJvm.DEFAULT_HEAP, ChildJvm.FULL_HEAP_AT_START, ChildJvm.PRE_TOUCH})
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class RankingBenchmark {
    private final Strategy auto = Strategies.load().get("auto");

    @Param({"uncorrelated:1000", "uncorrelated:10000"})
    public String board;

    @Param({"1", "10", "100"})
    public int top;

    private List<Contest> contests;
    private int next;

    @Setup
    public void load() {
        contests = BoardClass.parse(board).boards().stream()
                .map(each -> Instance.load(each.spec()).contest())
                .toList();
    }

    @Benchmark
    public void rank(Blackhole outcomes) {
        next = (next + 1) % contests.size();
        Ranking.of(contests.get(next), auto).limit(top).forEach(outcomes::consume);
    }
}
