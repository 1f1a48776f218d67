package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class VerifyTest {
    @Test
    void namedBoardsAreTestedInPlaceOfTheSuite() {
        Run.of("verify", "--strategy", "dp", "--strategy", "auto", "--board", "circle:20@3", "--board", "pack:fee:9:10")
                .prints(
                        "strategy  verdict  contests  in full up to  packings  in full up to  refused  unfinished",
                        "dp        right    1         20 rings       1         8 items        0        0",
                        "auto      right    1         20 rings       1         8 items        0        0");
    }

    @Test
    void theDetailsSayWhatWasCheckedOnlyInPart() {
        Run run = Run.of("verify", "--strategy", "dp", "--board", "uncorrelated:5000", "--details");

        assertThat(run.lines().get(1)).matches(" +uncorrelated:5000 +0 +- +1 +0");
        assertThat(run.out()).contains("Checked only in part, being too large for the reference: 1.");
    }

    @Test
    void aBoardThatIsUnfinishedIsNoSuccess() {
        Run run = Run.of(
                "verify",
                "--strategy",
                "dfs",
                "--board",
                "circle:5",
                "--board",
                "strongly-correlated:9000",
                "--board-time",
                "0.2");

        assertThat(run.out()).contains("NOT CHECKED", "--board-time, and was not checked");
        assertThat(run.status()).isEqualTo(3);
    }

    @Test
    void anUnknownBoardIsRefused() {
        Run.of("verify", "--board", "square:9").failsWith(2, "ladder-tied");
        Run.of("verify", "--board", "circle:5@9999999999999999999").failsWith(2, "beyond 64 bits");
    }
}
