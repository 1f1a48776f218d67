package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NextQuestionsTest {
    private static final String TIED = "0,1,0,1,0,0,0,0,0,0,0";
    private static final String SECOND = "0,2,0,0,0,0,0,0,0,0,0";

    @Test
    void jsonGainsAKeyForEachFlag() {
        Run.of("solve", TIED, "--top", "2", "--mine", SECOND, "--format", "json", "--strategy", "dp")
                .prints(
                        "{\"wins\":true,\"margin\":2,\"shots\":[1,0,1,0,0,0,0,0,0,0,0],\"strategy\":\"dp\",\"ranking\":["
                                + "{\"margin\":2,\"shots\":[1,0,1,0,0,0,0,0,0,0,0]},{\"margin\":2,\"shots\":[" + SECOND
                                + "]}],"
                                + "\"mine\":{\"wins\":true,\"margin\":2,\"best\":false}}");
    }

    @Test
    void aRankingEndsWithTheLastOutcomeAndTellsEqualRingsApart() {
        assertThat(Run.of("solve", "0,0,0", "--values", "5,5,0", "--arrows", "1", "--top", "9", "--explain")
                        .lines())
                .startsWith(
                        "1. margin 5  [0,1,0]",
                        "2. margin 5  [1,0,0]  The margins are equal, so the lowest ring that differs decides: ring number 2 (worth 5) has 0 arrows, against 1.",
                        "3. margin 0  [0,0,1]  The margin is smaller by 5.",
                        "");
    }

    @Test
    void aRankingThatRunsOutOfTimeIsPrintedAndMarked() {
        // No time is enough for the 2^59 outcomes.
        String[] endless = {
            "solve",
            "0,".repeat(59) + "0",
            "--values",
            "1,".repeat(59) + "1",
            "--arrows",
            "60",
            "--top",
            "1000000000000000000",
            "--timeout",
            "0.05"
        };

        Run run = Run.of(endless);

        assertThat(run.lines()).last().asString().startsWith("not complete: time ran out after ");
        assertThat(run.status()).isEqualTo(3);
    }

    @Test
    void onePlacementIsScoredAgainstEveryRow() {
        Run run =
                Run.batch(TIED + "\n1,1,0,0,0,0,0,0,0,0,0\n3,0,0,0,0,0,0,0,0,0,0\n", "--mine", "1,0,1,0,0,0,0,0,0,0,0");

        assertThat(run.lines())
                .containsExactly(
                        "[1,0,1,0,0,0,0,0,0,0,0]  mine: margin 2. That is the best placement.",
                        "[2,0,0,0,0,0,0,0,0,0,0]  mine: margin -11. The margin is smaller by 12.",
                        "error: line 3: the placement of --mine does not fit: the shots add up to 2, but Ryan must place all 3 arrows");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void theExplanationsSpeakKorean() {
        assertThat(Run.of("solve", TIED, "--mine", SECOND, "--lang", "ko").out())
                .startsWith("[1,0,1,")
                .contains("라이언 9, 어피치 7", "8점 칸의 화살이 0발");
        assertThat(Run.of("solve", TIED, "--explain", "--lang", "ko").out()).contains("라이언이 2점 차로 이깁니다.");
    }

    @Test
    void badFlagsAreRefused() {
        Run.of("solve", TIED, "--top", "0").failsWith(2, "--top must be at least 1");
        Run.of("solve", TIED, "--mine", "1,1").failsWith(2, "11 rings, but there are 2");
    }
}
