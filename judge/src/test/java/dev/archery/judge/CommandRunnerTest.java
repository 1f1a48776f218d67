package dev.archery.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class CommandRunnerTest {
    private static Verdict check(String command, int inputs) throws IOException {
        return Fixtures.check(new Submission.Command(command), inputs, Limits.STANDARD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[1,-2,3]", "1 -2 3", "{ 1, -2,\t3 }\r", "(1, -2, 3,)"})
    void anyBracketsCommasAndSpacingAreAnAnswer(String line) {
        assertThat(CommandRunner.parse(line)).isEqualTo(new Reply.Numbers(List.of(1L, -2L, 3L)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "answer: 1 2", "1.5 2", "1-2", "- 1", "99999999999999999999"})
    void nothingElseIs(String line) {
        assertThat(CommandRunner.parse(line)).isInstanceOf(Reply.Other.class);
    }

    @Test
    void theCommandGetsTwoLinesAndOnlyItsLastLineCounts() throws IOException {
        Verdict verdict = check("cat; echo '[-1]'; echo; echo noise >&2", 2);

        assertThat(verdict.counterexamples()).singleElement().satisfies(found -> {
            assertThat(found.fault()).isEqualTo(Fault.MISSED_WIN);
            assertThat(found.printed()).startsWith("9\n0 0 0 0 4 0 0 0 3 2 0\n").contains("noise");
        });
    }

    @Test
    void aSpentBudgetStopsNewInputsAndProvesNothing() throws IOException {
        Verdict verdict = Judge.check(
                new Submission.Command("echo -1"), Fixtures.CASES, Limits.STANDARD, Duration.ofNanos(1), tried -> {});

        assertThat(verdict).isEqualTo(new Verdict(1, 352_715, List.of()));
        assertThat(verdict.label()).isEqualTo("no-counterexample");
    }

    @Test
    void aCommandThatDoesNotExistIsNoVerdict() {
        assertThatExceptionOfType(UnusableException.class)
                .isThrownBy(() -> check("./no-such-program", 1))
                .withMessageContaining("no-such-program");
    }
}
