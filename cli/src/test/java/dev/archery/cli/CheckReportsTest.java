package dev.archery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

/** A study group's folder, in each format. Its files are Java, which needs no other tool. */
@DisabledOnOs(OS.WINDOWS)
class CheckReportsTest {
    private static final String CASE = "1, [0,1,0,0,0,0,0,0,0,0,0]";

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeTheFolder() throws IOException {
        String solution = "class Solution { int[] solution(int n, int[] info) { %s } }";
        Files.writeString(
                folder.resolve("right.java"),
                solution.formatted(
                        "for (int i = 1; i <= 999; i++) System.out.println(\"line \" + i); return new int[] {1,0,0,0,0,0,0,0,0,0,0};"));
        Files.writeString(
                folder.resolve("wrong|`<b>.java"),
                solution.formatted("System.out.println(\"```</failure>\\u0007\"); return new int[] {-1};"));
        Files.writeString(folder.resolve("broken.java"), solution.formatted("return"));
        Files.writeString(folder.resolve("other.java"), "class Solution { int solution(String s) { return 0; } }");
        Files.writeString(folder.resolve("ruby.rb"), "def solution(n, info)\n  [-1]\nend");
        Files.writeString(folder.resolve("README.md"), "# 스터디");
    }

    private static Run check(Path target, String... options) {
        return Run.of(Stream.concat(Stream.of("check", target.toString(), "--case", CASE), Stream.of(options))
                .toArray(String[]::new));
    }

    @Test
    void jsonEscapesWhatWouldSteerATerminal(@TempDir Path other) throws IOException {
        Path file = Files.writeString(
                other.resolve("a.java"),
                "class Solution { int[] solution(int n, int[] info) { System.out.print(\"a\\u202e\\u009b\"); return null; } }");
        assertThat(check(file, "--format", "json").out()).contains("\"printed\":\"a\\u202E\\u009B\"");
    }

    @Test
    void aFileThatNeedsAnAddedImportIsCheckedButIsAnErrorUnlessItIsWrong(@TempDir Path other) throws IOException {
        String source =
                "class Solution { int[] solution(int n, int[] info) { return Arrays.copyOf(new int[] {%d}, 11); } }";
        Path right = Files.writeString(other.resolve("right.java"), source.formatted(1));

        Run text = check(right, "--lang", "en");
        assertThat(text.out()).contains("no fault on 1 of", "error: the file does not compile as it stands");
        assertThat(text.status()).isEqualTo(2);
        assertThat(check(other, "--format", "markdown", "--lang", "en").out()).contains("| java | error | 1 |");
        assertThat(check(other, "--format", "junit").out()).contains("errors=\"1\"");
        assertThat(check(other, "--format", "json").out()).contains("\"verdict\":\"error\"");
        assertThat(check(Files.writeString(other.resolve("wrong.java"), source.formatted(0)))
                        .status())
                .isEqualTo(1);
    }

    @Test
    void aHintKeepsItsLineBreaksInJson() {
        assertThat(Run.of("check", "../examples/Solution.java", "--format", "json")
                        .out())
                .contains("look for each:\\n  - ");
    }

    @Test
    void theTableHasARowForEachSolutionAndCountsTheRest() {
        Run run = check(folder, "--lang", "en");
        assertThat(run.out().replaceAll(" +", " "))
                .startsWith("file language verdict tried slowest first fault hints\n")
                .containsSubsequence(
                        "broken.java java error",
                        "right.java java no-counterexample 1",
                        "ruby.rb skipped",
                        "<b>.java java wrong 1",
                        "missed-win",
                        "this puzzle: 2.",
                        "does not compile");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aFileThatDoesNotCompileGivesStatus2() {
        Run run = check(
                folder.resolve("right.java"),
                folder.resolve("broken.java").toString(),
                "--format",
                "json",
                "--lang",
                "ko");
        assertThat(run.lines()).hasSize(2).first().asString().contains("broken.java\",\"error\":", "does not compile");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aFileThatIsNamedIsAlwaysChecked() {
        Run run =
                check(folder.resolve("right.java"), folder.resolve("other.java").toString(), "--format", "json");
        assertThat(run.lines()).hasSize(2).first().asString().contains("other.java\",\"error\":");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aSingleFileThatDoesNotCompileStillGetsItsReport() {
        Run json = check(folder.resolve("broken.java"), "--format", "json");
        assertThat(json.lines()).singleElement().asString().contains("\"error\":", "does not compile");
        assertThat(json.status()).isEqualTo(2);
        assertThat(check(folder.resolve("broken.java"), "--format", "junit").out())
                .contains("errors=\"1\"");
    }

    @Test
    void namesAndPrintsStayTextInMarkdownAndInXml() throws Exception {
        assertThat(check(folder, "--format", "markdown", "--lang", "en").out())
                .contains("wrong\\|`<b>.java `` | java | wrong |", "````text\n");
        byte[] xml = check(folder, "--format", "junit").out().getBytes(UTF_8);
        Document report =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new ByteArrayInputStream(xml));
        assertThat(report.getElementsByTagName("testcase").getLength()).isEqualTo(4);
        assertThat(report.getElementsByTagName("skipped").getLength()).isEqualTo(1);
        assertThat(Double.parseDouble(report.getDocumentElement().getAttribute("time")))
                .isPositive();
        assertThat(report.getElementsByTagName("error").getLength()).isEqualTo(1);
        assertThat(report.getElementsByTagName("failure").item(0).getTextContent())
                .contains("```</failure><U+0007>");
    }

    @Test
    void aSingleCaseShowsAllThatIsPrintedAndSpeaksKorean() {
        Run run = check(folder.resolve("right.java"), "--lang", "ko");
        assertThat(run.out()).contains("| line 999\n", "이 입력에서는 정답입니다: [1,0,0,0,0,0,0,0,0,0,0]");
        assertThat(run.status()).isZero();
        assertThat(Run.of("check", "a.py", "--case", "11, [11,0,0,0,0,0,0,0,0,0,0]", "--lang", "ko")
                        .err())
                .startsWith("오류: --case");
    }
}
