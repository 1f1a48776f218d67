package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StatsTest {
    private static final String HITS = "4,3,2,2,1,0";
    private static final String VALUES = "50,40,27,21,7,0";

    @Test
    void theStatisticsNameTheProofAndLeaveTheOutputAlone() {
        Run run = Run.of("solve", HITS, "--values", VALUES, "--arrows", "11", "--strategy", "dp", "--stats");

        run.prints("[5,0,3,3,0,0]");
        assertThat(run.err())
                .matches(
                        "([1-9]\\d*) steps in [\\d,.]+ ms\\R  dp: \\1 steps, finished, proved by a window of items\\R");
    }

    @Test
    void aBatchIsAddedUp() {
        Run run = Run.batch("1 1,0,0,0,0,0,0,0,0,0,0\n1 0,1,0,0,0,0,0,0,0,0,0\n", "--stats");

        assertThat(run.err())
                .contains("ms on 2 contests", "dp: 0 steps on 2 contests, finished, proved by its fast path");
    }

    @Test
    void aPackingThatGivesUpStillHasThem() {
        Run run = Run.pack("weight\n3\n4\n", "--capacity", "5", "--timeout", "0.000000001", "--stats");

        assertThat(run.err()).startsWith("0 steps in ").contains("gave up");
    }
}
