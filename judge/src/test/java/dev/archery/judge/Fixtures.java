package dev.archery.judge;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.archery.Contest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The right solutions, one in each language, and the way to plant a fault in them. */
final class Fixtures {
    static final List<Contest> CASES = Cases.inOrder();

    private static final Map<String, String> TOOLS = Map.of("py", "python3", "js", "node", "cpp", "g++");

    private Fixtures() {}

    /** Skips the test if the language's tool is missing, unless the build says that none may be. */
    static String right(String language) throws IOException {
        String tool = TOOLS.get(language);
        if (tool != null && Tools.find(tool).isEmpty()) {
            assertFalse(Boolean.getBoolean("archery.requireTools"), tool + " is not installed");
            System.err.println("Skipping a test of ." + language + " solutions: " + tool + " is not installed");
            abort(tool + " is not installed");
        }
        try (InputStream source = Fixtures.class.getResourceAsStream("/solutions/right." + language)) {
            return new String(source.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    static String with(String language, String statement) throws IOException {
        return right(language).replace(language.equals("py") ? "# FAULT" : "// FAULT", statement);
    }

    static int lineOfTheFault(String language) throws IOException {
        return (int) right(language)
                        .lines()
                        .takeWhile(line -> !line.contains("FAULT"))
                        .count()
                + 1;
    }

    static Verdict check(String language, String source, int inputs) throws IOException {
        return check(new Submission.Source("내 풀이." + language, source), inputs, Limits.STANDARD);
    }

    static Verdict check(Submission submission, int inputs, Limits limits) throws IOException {
        return Judge.check(submission, CASES.subList(0, inputs), limits, null, tried -> {});
    }

    static Limits limits(int seconds, long memoryBytes, long outputBytes) {
        return new Limits(Duration.ofSeconds(seconds), Limits.STANDARD.startUp(), memoryBytes, outputBytes);
    }
}
