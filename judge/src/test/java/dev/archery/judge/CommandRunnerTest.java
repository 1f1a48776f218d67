package dev.archery.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.archery.judge.run.CommandRunner;
import dev.archery.judge.text.UnusableException;
import dev.archery.judge.verdict.Counterexample;
import dev.archery.judge.verdict.Fault;
import dev.archery.judge.verdict.Reply;
import dev.archery.judge.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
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
        return Fixtures.check(new Submission.Command(command), Fixtures.CASES.subList(0, inputs), Fixtures.UNHURRIED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[1,-2,3]", "1 -2 3", "{ 1, -2,\t3 }\r", "(1, -2, 3,)"})
    void anyBracketsCommasAndSpacingAreAnAnswer(String line) {
        assertThat(CommandRunner.parse(line, 0)).isEqualTo(new Reply.Numbers(List.of(1L, -2L, 3L), 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "answer: 1 2", "1.5 2", "1-2", "- 1", "99999999999999999999"})
    void nothingElseIs(String line) {
        assertThat(CommandRunner.parse(line, 0)).isInstanceOf(Reply.Other.class);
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
    void aNamedPipeThatTheSolutionLeavesIsDeletedLikeAnyFile() throws IOException {
        String printed = check("mkfifo $TMPDIR/pipe; echo $TMPDIR", 1)
                .counterexamples()
                .get(0)
                .printed();
        assertThat(Path.of(printed.strip())).doesNotExist();
    }

    @Test
    void aSpentBudgetStopsNewInputsAndProvesNothing() throws IOException {
        Verdict verdict = Judge.check(
                new Submission.Command("echo -1"),
                new Plan(Fixtures.CASES, Duration.ofNanos(1), 2, Fixtures.UNHURRIED, false),
                Judge.Listener.NONE);
        assertThat(Fixtures.note(verdict, "few-inputs")).startsWith("Only 1 of the");
        assertThat(verdict.label()).isEqualTo("no-counterexample");
    }

    @ParameterizedTest
    @ValueSource(strings = {"./no-such-program", "sh no-such-program", "cat no-such-program"})
    void aMistypedCommandIsNoVerdict(String command) {
        assertThatExceptionOfType(UnusableException.class)
                .isThrownBy(() -> check(command, 1))
                .withMessageContaining("no-such-program");
    }

    @Test
    void aCommandThatAnswersSomeInputsIsBlamedForTheOthers() throws IOException {
        assertThat(check("read n; [ $n = 9 ] && echo -1", 1).counterexamples())
                .extracting(Counterexample::fault)
                .containsExactly(Fault.CRASH);
    }
}
