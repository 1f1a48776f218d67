package dev.archery.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.Strategies;
import dev.archery.testkit.Differential;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FamilyTest {
    private static List<Contest> boards(Family family, int rings) {
        return LongStream.rangeClosed(1, 5)
                .mapToObj(seed -> family.generate(rings, seed).contest())
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void everyStrategyAgreesWithTheReference(Family family) {
        Strategies strategies = Strategies.load();

        assertThat(Differential.compare(strategies.get("auto"), boards(family, 150)))
                .hasToString("agreed on 5 contests, and refused 0");
        assertThat(strategies.all())
                .allSatisfy(strategy -> assertThat(Differential.compare(strategy, boards(family, 24)))
                        .hasToString("agreed on 5 contests, and refused 0"));
    }

    @Test
    void twoAlgorithmsAgreeOnBoardsBeyondTheReference() {
        Strategies strategies = Strategies.load();

        assertThat(Differential.compare(
                        strategies.get("dp"), strategies.get("dfs"), boards(Family.UNCORRELATED, 5_000)))
                .hasToString("agreed on 5 contests, and refused 0");
        assertThat(Differential.compare(strategies.get("dp"), strategies.get("dfs"), boards(Family.ONE_VALUE, 20_000)))
                .hasToString("agreed on 5 contests, and refused 0");
    }

    @Test
    void oneValueMeansOneValue() {
        long[] values = Family.ONE_VALUE.generate(10_000, 1).values;

        assertThat(Arrays.stream(values, 0, values.length - 1).distinct()).hasSize(1);
    }
}
