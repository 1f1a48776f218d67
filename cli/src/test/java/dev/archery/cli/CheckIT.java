package dev.archery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(240)
class CheckIT {
    private static final Path EXAMPLE =
            Path.of("..", "examples", "Solution.java").toAbsolutePath();

    @TempDir
    Path folder;

    @Test
    void theGuideShowsWhatCheckPrints() throws Exception {
        Files.copy(EXAMPLE, Files.createDirectory(folder.resolve("examples")).resolve("Solution.java"));
        Run run = new Jvm(folder)
                .run("-Darchery.command=./archery", "-jar", Jvm.JAR, "check", "examples/Solution.java", "--lang", "en");
        String counterexample = run.out().substring(0, run.out().indexOf("Run with"));
        assertThat(counterexample).startsWith("tie-break: ");
        assertThat(Path.of("..", "docs", "check.md")).content(UTF_8).contains(counterexample);
        assertThat(run.out()).contains("hint: ", "Of placements with the same margin");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void theExampleIsProvedOnceItIsFixedAndSavedInCp949() throws Exception {
        String fixed = Files.readString(EXAMPLE)
                .replace("margin >= bestMargin", "(margin > bestMargin || (margin == bestMargin && 낮다(shots)))")
                .replace("    int bestMargin = 0;", """
                        static int bestMargin = 0;
                        boolean 낮다(int[] shots) {
                            int ring = 10;
                            while (ring > 0 && shots[ring] == best[ring]) ring--;
                            return shots[ring] > best[ring];
                        }""");
        Files.writeString(folder.resolve("my solution.java"), fixed, Charset.forName("x-windows-949"));

        assertThat(new Jvm(folder)
                        .run(
                                "-jar",
                                Jvm.JAR,
                                "check",
                                "my solution.java",
                                "--all",
                                "--format",
                                "json",
                                "--encoding",
                                "CP949")
                        .out())
                .startsWith(
                        "{\"file\":\"my solution.java\",\"language\":\"java\",\"verdict\":\"proved\",\"tried\":352715,\"total\":352715,\"counterexamples\":[],\"unconfirmed\":0,\"slowest\":{\"seconds\":");
    }

    @Test
    void undecodedBytesMatterInCodeAndStringsButNotInComments() throws Exception {
        String code = """
                /* 양궁 */ class Solution { // 풀이
                    int[] solution(int n, int[] info) { return "%s".equals("어피치") ? null : new int[] {-1}; }
                }""";
        String[] check = {"-jar", Jvm.JAR, "check", "a.java", "--lang", "en", "--case", "1, [1,0,0,0,0,0,0,0,0,0,0]"};

        Files.writeString(folder.resolve("a.java"), code.formatted("라이언"), Charset.forName("MS949"));
        new Jvm(folder).run(check).failsWith(2, "a.java, line 2: the code has bytes that are not UTF-8");
        Files.writeString(folder.resolve("a.java"), code.formatted("a").replace("어피치", "b"), Charset.forName("MS949"));
        assertThat(new Jvm(folder).run(check).status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.java", "--command=env"})
    @DisabledOnOs(OS.WINDOWS)
    void noSecretOrSettingOfTheUserReachesTheSolution(String solution) throws Exception {
        Files.writeString(folder.resolve("a.java"), """
                class Solution {
                    int[] solution(int n, int[] info) { System.out.println(System.getenv()); return null; }
                }""");
        ProcessBuilder check = new Jvm(folder)
                .java(
                        "-jar",
                        Jvm.JAR,
                        "check",
                        solution,
                        "--case",
                        "1, [1,0,0,0,0,0,0,0,0,0,0]",
                        "--format",
                        "markdown");
        check.environment().putAll(Map.of("JAVA_OPTS", "-Dplanted", "NODE_AUTH_TOKEN", "planted"));
        check.environment().put("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");

        Process process = check.start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("PATH=", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1")
                .doesNotContain("planted");
        assertThat(Jvm.finish(process)).isEqualTo(1);
    }

    /** The interpreter is one that answers for its version, and does nothing else. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aBrokenInterpreterIsNamedAndNotBlamedOnTheSolution() throws Exception {
        Files.writeString(folder.resolve("a.py"), "def solution(n, info): return [-1]");
        for (String script : List.of("exit 0", "echo Python 2.7.18")) {
            assertThat(Files.writeString(folder.resolve("python3"), "#!/bin/sh\n" + script)
                            .toFile()
                            .setExecutable(true))
                    .isTrue();
            ProcessBuilder check = new Jvm(folder).java("-jar", Jvm.JAR, "check", "a.py", "--lang", "en");
            check.environment().put("PATH", folder.toString());
            Process process = check.start();
            assertThat(process.errorReader(UTF_8).readLine()).contains("python3", "does not work here");
            assertThat(Jvm.finish(process)).isEqualTo(2);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameThatTheLocaleCannotEncodeGetsAdvice() throws Exception {
        ProcessBuilder pack = new ProcessBuilder(
                "sh", "-c", "exec \"$0\" -jar \"$1\" pack \"$(printf '\\354\\247\\220.csv')\"", Jvm.JAVA, Jvm.JAR);
        pack.environment().put("LC_ALL", "C");

        Process process = pack.start();

        assertThat(process.errorReader(UTF_8).readLine()).contains("set LC_ALL").doesNotContain("Exception");
        assertThat(Jvm.finish(process)).isEqualTo(2);
    }

    @Test
    void aJarWithoutThePageSaysWhereToGetIt() throws Exception {
        Files.copy(Path.of(Jvm.JAR), folder.resolve("archery.jar"));

        new Jvm(folder).run("-jar", "archery.jar", "web").failsWith(2, "copy it there from a release");
    }

    /** The tool stands in for a version manager's, and shows which version it was asked for. */
    @ParameterizedTest
    @CsvSource({"python3, .python-version, a.py", "node, .tool-versions, a.js", "go, .go-version, a.go"})
    @EnabledOnOs(OS.LINUX)
    void aToolSeesTheNearestVersionFileOfTheUsersFolder(String tool, String versionFile, String solution)
            throws Exception {
        Path inner = Files.createDirectories(folder.resolve("study/week"));
        Files.writeString(folder.resolve(versionFile), "outer\n");
        Files.writeString(inner.resolveSibling(versionFile), "nearest\n");
        Files.writeString(inner.resolve(solution), "solution");
        Path shim = Files.writeString(
                folder.resolve(tool),
                "#!/bin/sh\nread -r version <" + versionFile + "\necho asked for $version; exit 1");
        assertThat(shim.toFile().setExecutable(true)).isTrue();
        ProcessBuilder check = new Jvm(inner).java("-jar", Jvm.JAR, "check", solution);
        check.environment().put("PATH", folder.toString());

        Process process = check.start();

        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8)).contains("asked for nearest");
        assertThat(Jvm.finish(process)).isEqualTo(2);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSignalPrintsWhatIsKnownAndLeavesNothingBehind() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Path pids = folder.resolve("pids");
        // The sleeper's parent ends at once, so only its process group leads to it.
        String command = "(sleep 600 & echo $! >> pids); sleep 600";
        Process check = new Jvm(folder)
                .java("-Djava.io.tmpdir=" + temporary, "-jar", Jvm.JAR, "check", "--command", command)
                .start();
        while (!Files.exists(pids) || Files.size(pids) == 0) {
            Thread.sleep(20);
        }

        check.toHandle().destroy();
        Jvm.finish(check);

        assertThat(new String(check.getInputStream().readAllBytes(), UTF_8))
                .contains("0 of 352,715", "before the interrupt");
        assertThat(temporary).isEmptyDirectory();
        for (String pid : Files.readAllLines(pids)) {
            // One that is dead but not yet reaped has no command any more.
            assertThat(ProcessHandle.of(Long.parseLong(pid))
                            .flatMap(process -> process.info().command()))
                    .isEmpty();
        }
    }
}
