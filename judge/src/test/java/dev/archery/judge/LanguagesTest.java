package dev.archery.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.judge.run.Tools;
import dev.archery.judge.text.Note;
import dev.archery.judge.text.UnusableException;
import dev.archery.judge.verdict.Counterexample;
import dev.archery.judge.verdict.Verdict;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
    /**
     * The first input has n = 1, the second n = 9, the third n = 2, and the fourth n = 7. The globals of each fixture
     * would spoil the other inputs, so those being right shows that the state is fresh. One build serves for all this,
     * since some compilers take many seconds.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java  | if (n == 9) return null; if (n == 2) info[11]++; if (n == 7) System.exit(0);                 | ArrayIndexOutOfBounds
            py    | n == 2 and info[11]; n == 7 and exit(0)                                                     | IndexError
            js    | if (n == 9) return '1'; if (n == 2) info[11].x; if (n == 7) process.exit(0);                | TypeError
            cpp   | if (n == 9) return {}; if (n == 2) info.at(11); if (n == 7) exit(0);                        | out_of_range
            kt    | if (n == 9) return IntArray(0); if (n == 2) info[11]++; if (n == 7) System.exit(0)          | ArrayIndexOutOfBounds
            cs    | if (n == 9) return null; if (n == 2) info[11]++; if (n == 7) Environment.Exit(0);           | IndexOutOfRange
            go    | if n == 9 { return nil }; if n == 2 { info[11]++ }; if n == 7 { select {} }                 | index out of range
            swift | if n == 9 { return [] }; if n == 2 { print(info[n + 9]) }; if n == 7 { exit(0) }            | Index out of range
            """)
    void eachFaultIsReportedOnceWithItsSmallestInput(String language, String fault, String exception)
            throws IOException {
        // Python has no room for a return on that line.
        String source =
                Fixtures.with(language, fault).replace("    return 답\n", "    return set(답) if n == 9 else 답\n");
        Verdict verdict = Fixtures.check(language, source, 12);
        assertThat(verdict.tried()).isEqualTo(12);
        assertThat(verdict.counterexamples())
                .extracting(found -> found.fault() + " " + found.contest().arrows())
                .containsExactly("EXCEPTION 2", "CRASH 7", "SHAPE 9");
        assertThat(verdict.unconfirmed()).isZero();
        assertThat(verdict.hints()).isEmpty();
        assertThat(verdict.tool()).matches("\\S+ \\d+\\.\\d.*");
        Counterexample thrown = verdict.counterexamples().get(0);
        assertThat(thrown.cause().toString())
                .startsWith("Line " + Fixtures.lineOf(source, fault) + " threw")
                .contains(exception);
        assertThat(thrown.printed()).contains("list 1,2,3");
    }

    @Tag("thorough")
    @ParameterizedTest
    @CsvSource({
        "java, ''",
        "py, ''",
        "py, too_slow_to_run_again = sum(range(10**6))",
        "js, ''",
        "c, ''",
        "go, ''",
        "swift, ''"
    })
    void aRightSolutionGetsFreshStateAtTheUsualPace(String language, String lastLine) throws IOException {
        Verdict verdict = Fixtures.check(language, Fixtures.right(language) + lastLine, 60);
        assertThat(verdict.label()).isEqualTo("proved");
        assertThat(verdict.unconfirmed()).isZero();
        assertThat(verdict.notes()).extracting(Note::kind).doesNotContain("undefined-behaviour");
    }

    /** Each gives up where the 0 ring would get more arrows than take it, which the second input calls for. */
    @Tag("thorough")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            c     | shots[10] = arrows;  | if (arrows > info[10] + 1) return; shots[10] = arrows;
            cs    | shots[10] = arrows;  | if (arrows > info[10] + 1) return; shots[10] = arrows;
            go    | shots[10] = arrows   | if arrows > info[10]+1 { return }; shots[10] = arrows
            swift | let placed           | if arrows > info[10] + 1 { return }; let placed
            """)
    void aCappedZeroRingIsCaughtAtOnce(String language, String right, String wrong) throws IOException {
        assertThat(Fixtures.check(language, Fixtures.right(language).replace(right, wrong), 2)
                        .isWrong())
                .isTrue();
    }

    @Tag("thorough")
    @ParameterizedTest
    @ValueSource(strings = {"java", "py", "js", "cpp", "c", "kt", "cs", "go", "swift"})
    void aCompileErrorHasTheUsersFileAndLine(String language) throws IOException {
        String source = Fixtures.with(language, "x = = 1;");
        assertThatThrownBy(() -> Fixtures.check(language, source, 1))
                .isInstanceOf(UnusableException.class)
                .hasMessageFindingMatch(
                        "does not compile(?s:.*)내 풀이\\." + language + "[:(]" + Fixtures.lineOf(source, "x = = 1;"));
    }

    @Tag("thorough")
    @ParameterizedTest
    @CsvSource({
        "java, class A {}",
        "py, x = 1",
        "js, let x;",
        "cpp, int x;",
        "c, int x;",
        "cs, class A {}",
        "go, var x int",
        "swift, let x = 1"
    })
    void aMissingFunctionSaysWhatToDefine(String language, String source) throws IOException {
        Fixtures.right(language);
        assertThatThrownBy(() -> Fixtures.check(language, source, 1))
                .hasMessageContainingAll("has no function to check: define", "solution(");
    }

    @Test
    void aMarkdownPageKeepsItsLineNumbers() throws IOException {
        String page =
                "# 풀이\n\n```text\nsolution(n, info)\n```\n\n```python\n" + Fixtures.with("py", "info[11]") + "```\n";
        assertThat(Fixtures.check("md", page, 1)
                        .counterexamples()
                        .get(0)
                        .cause()
                        .toString())
                .startsWith("Line " + Fixtures.lineOf(page, "info[11]"));
    }

    @Test
    void anUnknownLanguageOrAMissingToolSaysWhatToDo() {
        assertThatThrownBy(() -> Fixtures.check("rs", "", 1))
                .hasMessageContainingAll("use --command", "reads n on one line");
        assertThatThrownBy(() -> Tools.require("Zork", "no-such-tool")).hasMessageContaining("install Zork");
    }
}
