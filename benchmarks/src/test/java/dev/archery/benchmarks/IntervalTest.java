package dev.archery.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.benchmarks.jmh.Change;
import dev.archery.benchmarks.jmh.Timing;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Simulates forks whose times differ at random, as those of one program do. */
class IntervalTest {
    private static final int RUNS = 10_000;
    private static final double TRUE_NANOS = 1_000;

    private final Random random = new Random(1);

    private Timing run(double nanos, int forks, double spread) {
        List<double[]> times = Stream.generate(() -> new double[] {nanos * (1 + spread * random.nextGaussian())})
                .limit(forks)
                .toList();
        return new Timing(times, Duration.ofSeconds(1), 0);
    }

    private static double shareOfRuns(BooleanSupplier event) {
        return (double) IntStream.range(0, RUNS)
                        .filter(run -> event.getAsBoolean())
                        .count()
                / RUNS;
    }

    @ParameterizedTest
    @CsvSource({"3, 0.05", "3, 0.1", "5, 0.05", "5, 0.1"})
    void anIntervalHoldsTheTrueTimeAsOftenAsItSays(int forks, double spread) {
        assertThat(shareOfRuns(() -> {
                    Timing timing = run(TRUE_NANOS, forks, spread);
                    return Math.abs(Math.log(timing.typical() / TRUE_NANOS)) <= Math.log1p(timing.error());
                }))
                .isBetween(0.94, 0.96);
    }

    @ParameterizedTest
    @CsvSource({"3, 0.05", "3, 0.1", "5, 0.05", "5, 0.1"})
    void theSameCodeIsCalledFasterOrSlowerInUnderOneRunOfAHundred(int forks, double spread) {
        assertThat(shareOfRuns(() -> Change.of(run(TRUE_NANOS, forks, spread), run(TRUE_NANOS, forks, spread))
                        .verdict()
                        .matches("faster|slower")))
                .isLessThan(0.01);
    }

    @ParameterizedTest
    @CsvSource({"0.05, 0.999", "0.1, 0.95"})
    void aComparisonFindsASlowDownOfOneAndAHalfTimes(double spread, double minShare) {
        int forks = SuitePlan.FORKS_TO_COMPARE;

        assertThat(shareOfRuns(() -> Change.of(run(TRUE_NANOS, forks, spread), run(1.5 * TRUE_NANOS, forks, spread))
                        .isSlower()))
                .isGreaterThan(minShare);
    }
}
