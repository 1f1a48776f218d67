package dev.archery.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.archery.Contest;
import dev.archery.judge.cases.Cases;
import dev.archery.judge.run.Limits;
import dev.archery.judge.run.Tools;
import dev.archery.judge.source.SolutionFile;
import dev.archery.judge.text.Note;
import dev.archery.judge.verdict.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The right solutions, one in each language, and the way to plant a fault in them. */
final class Fixtures {
    /** Tests plant their faults by {@code n}, so these have an order of their own. */
    static final List<Contest> CASES = Stream.concat(
                    Stream.of(
                                    "10000000000",
                                    "00004000320",
                                    "01010000000",
                                    "00030002110",
                                    "30020120000",
                                    "02021100000",
                                    "01100000000",
                                    "20000000000")
                            .map(digits ->
                                    digits.chars().map(digit -> digit - '0').toArray())
                            .map(info -> Contest.classic(Arrays.stream(info).sum(), info)),
                    Cases.inOrder().subList(0, 60).stream())
            .distinct()
            .toList();

    /** No test is to depend on how fast the machine is, so only those of the time limit have one. */
    static final Limits UNHURRIED = new Limits(Duration.ofHours(1), Duration.ofHours(1), 1L << 30, 256L << 20);

    private static final Map<String, List<String>> TOOLS = Map.of(
            "py",
            List.of("python3"),
            "js",
            List.of("node"),
            "cpp",
            List.of("clang++", "g++"),
            "c",
            List.of("clang++", "g++"),
            "kt",
            List.of("kotlinc"),
            "swift",
            List.of("swiftc"),
            "cs",
            List.of("mcs", "dotnet"),
            "go",
            List.of("go"));

    /** Swift is too large for every build to require, and so is required only where it is asked for by name. */
    private static final String WANTED = System.getProperty("archery.languages", "");

    private Fixtures() {}

    /** Skips the test if the language's tool is missing, unless the build says that none may be. */
    static String right(String language) throws IOException {
        assumeTrue(WANTED.isEmpty() || List.of(WANTED.split(",")).contains(language), "not asked for");
        List<String> tools = TOOLS.get(language);
        if (tools != null && Tools.find(tools.toArray(String[]::new)).isEmpty()) {
            boolean isRequired =
                    Boolean.getBoolean("archery.requireTools") && (!language.equals("swift") || !WANTED.isEmpty());
            assertFalse(isRequired, tools + " is not installed");
            System.err.println("Skipping a test of ." + language + " solutions: " + tools.get(0) + " is not installed");
            abort(tools + " is not installed");
        }
        try (InputStream source = Fixtures.class.getResourceAsStream("/solutions/right." + language)) {
            return new String(source.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    static String with(String language, String statement) throws IOException {
        return right(language).replace(language.equals("py") ? "# FAULT" : "// FAULT", statement);
    }

    static int lineOf(String source, String text) {
        return (int) source.lines().takeWhile(line -> !line.contains(text)).count() + 1;
    }

    static Verdict check(String language, String source, int inputs) throws IOException {
        return check(code(language, source), CASES.subList(0, inputs), UNHURRIED);
    }

    static Submission code(String language, String source) {
        return new Submission.Code(
                new SolutionFile("내 풀이." + language, source).solutions().get(0));
    }

    static Verdict check(Submission submission, List<Contest> inputs, Limits limits) throws IOException {
        return Judge.check(submission, new Plan(inputs, null, 1, limits, false), Judge.Listener.NONE);
    }

    static String note(Verdict verdict, String kind) {
        assertThat(verdict.notes()).extracting(Note::kind).contains(kind);
        return verdict.notes().stream()
                .filter(note -> note.kind().equals(kind))
                .findFirst()
                .orElseThrow()
                .text()
                .toString();
    }
}
