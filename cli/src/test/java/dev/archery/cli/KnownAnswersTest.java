package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Archery;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The puzzle's four examples, and small inputs on which public solutions go wrong. */
class KnownAnswersTest {
    private static int[] numbers(String list) {
        return Arrays.stream(list.replaceAll("[\\[\\]]", "").split(","))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    @ParameterizedTest(name = "{3}")
    @CsvFileSource(resources = "/known-answers.tsv", delimiter = '\t', numLinesToSkip = 1)
    void everyStrategyGivesThem(int n, String info, String answer, String why) {
        assertThat(Archery.solution(n, numbers(info))).as(why).isEqualTo(numbers(answer));
        for (String strategy : List.of("auto", "dfs", "bitmask", "dp")) {
            Run.of("solve", Integer.toString(n), info, "--strategy", strategy).prints(answer);
        }
    }

    @Test
    void thePuzzlesSignatureTakesMoreThanTenArrows() {
        assertThat(Archery.solution(40, new int[] {40, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}))
                .containsExactly(0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 31);
    }
}
