package dev.archery.judge.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.archery.judge.language.Source;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolutionFileTest {
    private static final String PYTHON = "def solution(n, info):\n    return [-1]\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.py         | def solution(n: int, info: list[int]): pass
            a.py         | def solution(n, apeach): return [0] * 11 or [-1]
            양궁대회/a.py | def solution(n, arr): return [0] * 11 or [-1]
            양궁/py/a.py  | def solution(n, arr): return [0] * 11 or [-1]
            a.js         | const solution = (n, info) => [-1];
            A.java       | class Solution { int[] solution(int n, int[] info {
            a.c          | int* solution(int n, int info[], size_t info_len) {}
            a.swift      | func solution(_ n: Int, _ info: [Int]) -> [Int] {}
            """)
    void whatIsPlainlyThisPuzzlesIsRun(String name, String code) {
        assertThat(new SolutionFile(name, code).plainSolutions()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.py      | def solution(n, times): return n * min(times)
            a.py      | def solution(info, edges): return 0
            a.py      | def solution(n, info, query): return 0
            a.py      | def solution(s): pass # solution(n, info)
            A.java    | class Solution { int solution(int n, int[][] info) { return 0; } }
            a.cpp     | int solution(int n, vector<string> info) {}
            a.js      | function solution(n, s) { return [-1]; } const s = 11;
            a.js      | function solution(n, k, enemy) {} // 양궁 문제와 비슷함
            test.py   | assert solution(n, info) == [-1]
            README.md | 이번 주 문제는 양궁대회입니다.
            """)
    void anotherPuzzleIsSkippedSilently(String name, String code) {
        SolutionFile file = new SolutionFile(name, code);
        assertThat(file.plainSolutions()).isEmpty();
        assertThat(file.reasonToSkip()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.py        | def solution(n, a): return [0] * 11 or [-1] | name the file
            양궁대회.py | def solve(n, info): pass                    | no solution(n, info) was seen
            a.scala     | object S { val solution = (n, info) => 0 }  | --command
            a.txt       | def solution(n, info): pass                 | Save the code alone
            a.md        | def solution(n, info): pass                 | no code block defines that
            92342.rb    | def solution n, info                        | --command
            a.ts        | function solution(n, info) {}               | --command
            """)
    void whatOnlyLooksLikeASolutionIsSkippedWithAReason(String name, String code, String reason) {
        SolutionFile file = new SolutionFile(name, code);
        assertThat(file.plainSolutions()).isEmpty();
        assertThat(file.reasonToSkip().orElseThrow().toString()).contains(reason);
    }

    @Test
    void aFileThatIsNamedIsCheckedWhateverItLooksLike() {
        assertThat(new SolutionFile("a.py", "def solution(a, b): pass").solutions())
                .hasSize(1);
    }

    @Test
    void eachSolutionOnAPageKeepsItsLines() {
        String page = "# 풀이\n\n~~~\n" + PYTHON + "~~~\n\n- 둘째\n\n  ```python\n"
                + "  function solution(n, info) { return [-1]; }\n  ```\n\n"
                + "```py\ndef solution(n, times): pass\n```\n\n" + PYTHON.indent(4);

        List<Source> found = new SolutionFile("a.md", page).solutions();

        assertThat(found)
                .extracting(source -> source.language().id(), Source::line)
                .containsExactly(tuple("python", 4), tuple("javascript", 11), tuple("python", 18));
        assertThat(found.get(2).text()).isEqualTo("\n".repeat(17) + PYTHON);
    }

    @Test
    void aDoubtfulSolutionBesideAPlainOneIsCheckedToo() {
        String page = "```\n" + PYTHON + "```\n```\ndef solution(n, arr): return [0] * 11 or [-1]\n```\n";

        assertThat(new SolutionFile("a.md", page).plainSolutions()).hasSize(2);
    }

    @Test
    void aCellGetsWhatItNeedsAndNothingThatALaterCellReplaces() {
        String notebook = """
                {"cells": [
                 {"cell_type": "code", "source": "import missing\\nfrom math import inf\\nP: list = []\\n'''\\nP = 화살 수\\n'''"},
                 {"cell_type": "code", "source": "for i in range(11):\\n  P.append(i)\\nhalf typed("},
                 {"cell_type": "code", "source": "%%bash\\nP=1"},
                 {"cell_type": "code", "source": "def solution(\\n  n, info\\n):\\n  total = P[0]\\n  return inf"},
                 {"cell_type": "code", "source": "res = solution(1, [])\\ntotal = sum(res)\\nP = [1]"}
                ]}""";

        assertThat(new SolutionFile("a.ipynb", notebook)
                        .solutions()
                        .get(0)
                        .code()
                        .strip()
                        .split("\\s*\\n\\s*", -1))
                .containsExactly(
                        "from math import inf",
                        "P: list = []",
                        "for i in range(11):",
                        "P.append(i)",
                        "def solution(",
                        "n, info",
                        "):",
                        "total = P[0]",
                        "return inf");
    }

    @Test
    void aCellOfANotebookGetsTheDefinitionsAroundItButNotTheExperiments() {
        String notebook = """
                {"cells": [
                 {"cell_type": "markdown", "source": ["def solution(n, info): prose"]},
                 {"cell_type": "code", "source": ["%time\\n", "import math\\n", "n = int(input())\\n", "print(n)"]},
                 {"cell_type": "code", "source": "def solution(n, info): return first()"},
                 {"cell_type": "code", "source": "def first(): return [-1]"},
                 {"cell_type": "code", "source": "def solution(n, info): return [-2]"}
                ]}""";

        List<Source> found = new SolutionFile("a.ipynb", notebook).solutions();

        assertThat(found).hasSize(2);
        assertThat(found.get(0).text().lines().filter(line -> !line.isBlank()))
                .containsExactly("def solution(n, info): return first()", "def first(): return [-1]");
        assertThatThrownBy(new SolutionFile("a.ipynb", notebook.substring(0, 100))::solutions)
                .hasMessageContaining("its JSON is broken");
    }
}
