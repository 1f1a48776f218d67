package dev.archery.strategies.dp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.testkit.Differential;
import dev.archery.testkit.Family;
import dev.archery.testkit.StrictContract;
import java.time.Duration;
import java.util.Arrays;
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
        return Arrays.stream(Family.values())
                .map(family -> DynamicTest.dynamicTest(
                        family.label(),
                        () -> assertThat(Differential.onLargeBoards(
                                                strategy(), family, 92342, Duration.ofSeconds(20), found -> {})
                                        .toString())
                                .matches("agreed on [1-9]\\d* contests, and refused 0")));
    }
}
