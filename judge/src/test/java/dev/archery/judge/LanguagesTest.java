package dev.archery.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.archery.Contest;
import dev.archery.testkit.Reference;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
    @ParameterizedTest
    @CsvSource({"java, ''", "py, ''", "py, too_slow_to_run_again = sum(range(10**6))", "js, ''", "cpp, ''"})
    void aRightSolutionGetsFreshStateWithoutFallingBackOnFreshProcesses(String language, String lastLine)
            throws Exception {
        Submission.Source source = new Submission.Source("a." + language, Fixtures.right(language) + lastLine);
        List<Contest> cases = Fixtures.CASES.subList(0, 100);

        try (Workspace workspace = new Workspace(Limits.STANDARD);
                Runner.Session session =
                        new DriverRunner(Language.of(source).prepare(source, workspace), cases, workspace).open(0, 1)) {
            for (var contest : cases) {
                assertThat(Diagnosis.of(contest, Reference.plain().solve(contest), session.next(), 0))
                        .as("%s", contest)
                        .isNull();
            }
        }
    }

    /** The first input has n = 1, the second n = 9, the third n = 2, and the fourth n = 7. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java | if (n == 9) return null; if (n == 2) info[11]++; if (n == 7) System.exit(0);  | ArrayIndexOutOfBounds
            py   | n == 2 and info[11]; n == 7 and exit(0)                                      | IndexError
            js   | if (n == 9) return '1'; if (n == 2) info[11].x; if (n == 7) process.exit(0); | TypeError
            cpp  | if (n == 9) return {}; if (n == 2) info.at(11); if (n == 7) exit(0);         | out_of_range
            """)
    void eachFaultIsReportedOnceWithItsSmallestInput(String language, String fault, String exception)
            throws IOException {
        // Python has no room for a return on that line.
        String source =
                Fixtures.with(language, fault).replace("    return 답\n", "    return tuple(답) if n == 9 else 답\n");

        Verdict verdict = Fixtures.check(language, source, 8);

        assertThat(verdict.tried()).isEqualTo(8);
        assertThat(verdict.counterexamples())
                .extracting(found -> found.fault() + " " + found.contest().arrows())
                .containsExactly("EXCEPTION 2", "CRASH 7", "SHAPE 9");
        Counterexample thrown = verdict.counterexamples().get(0);
        assertThat(thrown.cause())
                .startsWith("Line " + Fixtures.lineOfTheFault(language) + " threw")
                .contains(exception);
        assertThat(thrown.printed()).contains("list 1,2,3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"java", "py", "js", "cpp"})
    void aCompileErrorHasTheUsersFileAndLine(String language) throws IOException {
        String source = Fixtures.with(language, "x = = 1;");

        assertThatExceptionOfType(UnusableException.class)
                .isThrownBy(() -> Fixtures.check(language, source, 1))
                .withMessageContaining("내 풀이." + language + ":" + Fixtures.lineOfTheFault(language));
    }

    @ParameterizedTest
    @CsvSource({"java, class A {}", "py, x = 1", "js, let x;", "cpp, int x;"})
    void aMissingFunctionSaysWhatToDefine(String language, String source) throws IOException {
        Fixtures.right(language);

        assertThatExceptionOfType(UnusableException.class)
                .isThrownBy(() -> Fixtures.check(language, source, 1))
                .withMessageContainingAll("has no function to check: define", "solution(");
    }

    @Test
    void aSampleCallThatPollutesTheGlobalsIsAFault() throws IOException {
        String source = Fixtures.right("py") + "solution(5, [2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0])\n";

        assertThat(Fixtures.check("py", source, 1).counterexamples())
                .extracting(Counterexample::fault)
                .containsExactly(Fault.ARROW_COUNT);
    }

    @Test
    void stateThatCannotBeResetNeverGetsARightSolutionBlamed() throws IOException {
        String leak = "if (System.setProperty(\"called\", \"yes\") != null) return null;";

        assertThat(Fixtures.check("java", Fixtures.with("java", leak), 6).label())
                .isEqualTo("proved");
    }

    @Test
    void anUnknownLanguageOrAMissingToolSaysWhatToDo() {
        assertThatExceptionOfType(UnusableException.class)
                .isThrownBy(() -> Fixtures.check("rs", "", 1))
                .withMessageContaining("use --command");
        assertThatExceptionOfType(UnusableException.class)
                .isThrownBy(() -> Tools.require("Zork", "no-such-tool"))
                .withMessageContaining("install Zork");
    }
}
