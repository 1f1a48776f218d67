package dev.archery.strategies.dp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.testkit.Report;
import dev.archery.testkit.StrictContract;
import dev.archery.testkit.Suite;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class DpContractTest implements StrictContract {
    @Override
    public Strategy strategy() {
        return Strategies.load().get("dp");
    }

    /** The contract lets a board go unfinished. None may here, in many times as long as the slowest takes. */
    @Override
    @TestFactory
    public Stream<DynamicTest> findsTheBestOutcomeOnLargeBoards() {
        return new Suite(strategy(), 92342, Duration.ofSeconds(20), new Suite.Listener() {})
                .tests().stream()
                        .filter(test -> test.group() == Suite.Group.LADDERS || test.group() == Suite.Group.FAMILIES)
                        .map(test -> DynamicTest.dynamicTest(
                                test.name(), () -> assertAllAgreed(test.body().get())));
    }

    private static void assertAllAgreed(Report report) {
        assertThat(report.fault()).isEmpty();
        assertThat(report.unfinished()).isEmpty();
        assertThat(report.unchecked()).isEmpty();
        assertThat(report.refused()).isZero();
        assertThat(report.compared()).isPositive();
    }
}
