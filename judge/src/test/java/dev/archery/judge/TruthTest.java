package dev.archery.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.archery.judge.run.Tools;
import dev.archery.judge.text.Note;
import dev.archery.judge.text.UnusableException;
import dev.archery.judge.verdict.Counterexample;
import dev.archery.judge.verdict.Fault;
import dev.archery.judge.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No false proof, no false blame, and no hidden cause. Each case starts from a right solution. */
class TruthTest {
    @TempDir
    Path folder;

    private static Verdict check(String language, String source) throws IOException {
        return Fixtures.check(language, source, 8);
    }

    @Test
    void aFailureThatDoesNotHappenAgainRulesOutAProof() throws IOException {
        // Like chance, but certain: the file can be made only once.
        String once = "if (n == 7 && new java.io.File(\"" + folder + "/once\").mkdir()) return null;";
        Verdict verdict = check("java", Fixtures.with("java", once));
        assertThat(verdict.label()).isEqualTo("no-counterexample");
        assertThat(verdict.unconfirmed()).isEqualTo(1);
        assertThat(Fixtures.note(verdict, "unconfirmed")).contains("chance, threads", "On 7, [");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java | if (System.setProperty("called", "yes") != null) return null;
            js   | Object.defineProperty(Array.prototype, "last", { get() { return 0; } });
            """)
    void stateThatCannotBeResetGetsFreshProcessesAndANote(String language, String leak) throws IOException {
        Verdict verdict = check(language, Fixtures.with(language, leak));
        assertThat(verdict.label()).isEqualTo("proved");
        assertThat(verdict.unconfirmed()).isEqualTo(1);
        assertThat(Fixtures.note(verdict, "fresh-processes")).contains("same process");
    }

    @Test
    void whatOnlyTheSiteRefusesGetsANote() throws IOException {
        Verdict verdict = check("java", Fixtures.right("java"));
        assertThat(verdict.notes())
                .extracting(Note::kind)
                .containsExactlyInAnyOrder("class-name", "package-line", "private-solution", "missing-import");
        assertThat(Fixtures.note(verdict, "missing-import"))
                .startsWith("Line " + Fixtures.lineOf(Fixtures.right("java"), "ArrayList"));
    }

    @Tag("thorough")
    @Test
    void aMissingReturnGetsANoteOnlyWhereItMayHaveDoneHarm() throws IOException {
        String function = "int unused(int x) { x++; }\n";
        String crashing = Fixtures.with("cpp", "abort();") + function;

        assertThat(Fixtures.note(check("cpp", crashing), "missing-return"))
                .contains("line " + Fixtures.lineOf(crashing, "int unused"));
        assertThat(check("cpp", Fixtures.right("cpp") + function).notes())
                .extracting(Note::kind)
                .doesNotContain("missing-return");
    }

    @Tag("thorough")
    @Test
    void aGlobalMayHaveTheNameOfAFunctionThatTheDriverCalls() throws IOException {
        String globals = "int clock, fork, fseek;\n";

        assertThat(check("c", globals + "int* solution(int n, int* info, long length) { *info = -1; return info; }")
                        .counterexamples())
                .extracting(Counterexample::fault)
                .containsExactly(Fault.MISSED_WIN);
    }

    @Tag("thorough")
    @Test
    void cppIsHeldToTheSitesCompilerAndToWholeNumbers() throws IOException {
        String halves = Fixtures.right("cpp")
                .replace("vector<int> solution", "vector<double> solution")
                .replace("return best;", "return {0.5};");
        assertThatThrownBy(() -> check("cpp", halves)).hasMessageContaining("define vector<int> solution");
        assumeTrue(!Tools.find("clang++").isEmpty());
        assertThatThrownBy(() -> check("cpp", Fixtures.with("cpp", "int a[n] = {0};")))
                .hasMessageContaining("does not compile with clang++");
        assertThatThrownBy(() -> check("cpp", Fixtures.with("cpp", "vector<int> a = {0, info.size()};")))
                .hasMessageContaining("cannot be narrowed");
    }

    @Test
    void aWriteOutOfBoundsIsReportedWithItsLine() throws IOException {
        String source = Fixtures.right("c").replace("? 11 : 1", "? 10 : 1");
        assertThat(Fixtures.note(check("c", source), "undefined-behaviour"))
                .contains("line " + Fixtures.lineOf(source, "answer[ring] = best"), "heap-buffer-overflow, WRITE");
    }

    @Tag("thorough")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            volatile int past = info[11];                                   | an index is outside a std::vector
            vector<int> few(2); few.clear(); few.pop_back();                | a std::vector is empty when pop_back is called
            string word = "ab"; volatile char past = word[5];               | an index is outside a std::string
            """)
    void aMisuseOfAContainerIsNamed(String statement, String cause) throws IOException {
        assertThat(Fixtures.note(check("cpp", Fixtures.with("cpp", statement)), "undefined-behaviour"))
                .contains(cause);
    }

    @Tag("thorough")
    @Test
    void noNameOrMacroOfACppSolutionReachesTheDriverAndItsPrintsAreShown() throws IOException {
        String source = Fixtures.with(
                        "cpp",
                        "ios::sync_with_stdio(false); cout << \"unsynced\"; open[n] = true; if (n == 7) return {};")
                .replace(
                        "vector<int> solution(int n, vector<int> info)",
                        "bool open[11];\n#define int long long\nvector<signed> solution(signed n, vector<signed> info)")
                .replace("int main", "signed main");
        Verdict verdict = check("cpp", source);
        assertThat(verdict.unconfirmed()).isZero();
        assertThat(verdict.counterexamples()).singleElement().satisfies(found -> {
            assertThat(found.fault()).isEqualTo(Fault.SHAPE);
            assertThat(found.printed()).contains("unsynced");
        });
    }

    @Tag("thorough")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            py   | return 답\\n        | return tuple(답)\\n
            py   | def 탐색            | import sys\\nif len(sys.argv) > 1: sys.stdin = open(sys.argv[1])\\ndef 탐색
            py   | def solution(n, info):\\n    print | import concurrent.futures as f\\npool = f.ThreadPoolExecutor(1)\\npool.submit(sum, range(10**6)).result()\\ndef solution(n, info):\\n    pool.submit(int).result()\\n    print
            py   | def 탐색            | import io, sys\\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\\ndef 탐색
            py   | def 탐색            | import io, sys\\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\\ndef 탐색
            go   | func solution       | //go:build ignore\\nfunc solution
            java | private int[] solution | int[] solution(long n, int[] info) { return null; }\\nprivate int[] solution
            js   | const solution      | import { strict } from "node:assert";\\nstrict(true);\\nvar called;\\nexport const solution
            """)
    void aRightSolutionInAnUnusualFormPasses(String language, String usual, String unusual) throws IOException {
        String source = Fixtures.right(language).replace(usual.replace("\\n", "\n"), unusual.replace("\\n", "\n"));
        assertThat(source).isNotEqualTo(Fixtures.right(language));
        Verdict verdict = check(language, source);
        assertThat(verdict.label()).as("%s", verdict).isEqualTo("proved");
        assertThat(verdict.unconfirmed()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"py, import no_such_module", "js, require('no_such_module')"})
    void aMissingModuleIsNoVerdict(String language, String statement) throws IOException {
        String source = Fixtures.with(language, statement);
        assertThatThrownBy(() -> check(language, source)).hasMessageContaining("imports no_such_module");
    }

    @Tag("thorough")
    @Test
    void aSecondDefinitionAndASampleCallAreNamedWithTheirLines() throws IOException {
        String right = Fixtures.right("py").replace("print(solution(1, [1] + [0] * 10))", "");
        int last = (int) right.lines().count() + 1;
        assertThat(Fixtures.note(check("py", right + "def solution(a, b, c): pass\n"), "redefined"))
                .contains("line " + Fixtures.lineOf(right, "def solution"), "again on line " + last);
        Verdict spoiled = check("py", right + "solution(5, [2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0])\n");
        assertThat(spoiled.isWrong()).isTrue();
        assertThat(Fixtures.note(spoiled, "sample-call")).startsWith("Line " + last);
        Verdict inALoop = check("py", right + "for n in [5]:\n    solution(n, [2, 1, 1, 1] + [0] * 7)\n");
        assertThat(Fixtures.note(inALoop, "sample-call")).startsWith("Line " + (last + 1));
        Verdict behindAnotherFault = check("py", """
                seen = []
                def solution(n, info):
                    seen.append(n)
                    return [1] + [0] * 10 if seen == [1] and info[0] == 0 else []
                solution(5, [])
                """);
        assertThat(Fixtures.note(behindAnotherFault, "sample-call")).startsWith("Line 5");
        assertThat(check("py", "def solution(n, info):\n    return [] if n == 0 else solution(0, info)\n")
                        .notes())
                .isEmpty();

        Verdict harmless = check("py", "def solution(n, info): return [-1]\nassert solution(1, []) == [-1]\n");
        assertThat(harmless.isWrong()).isTrue();
        assertThat(harmless.notes()).isEmpty();
    }

    @Tag("thorough")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            py   | input()\\ndef solution(n, info): return [-1]                                     | Line 1 threw EOFError
            py   | def solution(n, info): return [-1]\\nexit(0)                                     | exit status 0
            py   | def solution(n, info): return info[11]\\nsolution(1, [])                           | Line 2 calls solution
            js   | function solution(n, info) { return [-1]; }\\ncs                                 | Line 2 threw ReferenceError
            java | class Solution { static int a = 1 / 0; int[] solution(int n, int[] i) { return i; } } | ArithmeticException
            """)
    void aFailureWhileLoadingIsBlamedOnNoInput(String language, String source, String cause) throws IOException {
        Fixtures.right(language);

        assertThatThrownBy(() -> check(language, source.replace("\\n", "\n")))
                .isInstanceOf(UnusableException.class)
                .hasMessageContainingAll("fails while it loads", cause);
    }

    @Tag("thorough")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java | N = n; if (Late.n != n) return null;     | static int N; static class Late { static int n = N; }
            java | N = n; if (Late.a[n - 1] > 0) return null; | static int N; interface Late { int[] a = new int[N]; }
            java | if (N + Late.n++ > 0) return null;       | static int N; static class Late { static int n; static { N++; } }
            java | switch (E.A) { case A: if (E.A.n++ > 0) return null; } | enum E { A; int n; }
            kt   | size = n; if (Late.n != n) return info   | var size = 0; object Late { val n = size }
            """)
    void aClassIsInitializedOnFirstUseAsInANewProcess(String language, String use, String declaration)
            throws IOException {
        String source = Fixtures.with(language, use);
        Verdict verdict = check(
                language,
                language.equals("kt")
                        ? source + declaration
                        : source.replace("static boolean", declaration + " static boolean"));

        assertThat(verdict.label()).isEqualTo("proved");
        assertThat(verdict.unconfirmed()).isZero();
    }

    @Test
    void aHeapThatEarlierInputsFillIsNoFault() throws IOException {
        String source = Fixtures.with("java", "if (huge[n]++ > 0) return null;")
                .replace("static boolean", "static int[] huge = new int[50_000_000]; static boolean");

        assertThat(check("java", source).label()).isEqualTo("proved");
    }

    @Test
    void aFaultThatAnEarlyInitializerWouldHideIsFound() throws IOException {
        String source = Fixtures.with("java", "N = n; if (Late.n > 0) return null;")
                .replace("static boolean", "static int N; static class Late { static int n = N; } static boolean");

        assertThat(check("java", source).isWrong()).isTrue();
    }
}
