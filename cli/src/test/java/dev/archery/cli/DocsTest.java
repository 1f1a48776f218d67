package dev.archery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the examples of every page, since they are what users may rely on. */
class DocsTest {
    private static final Path ROOT = Path.of("..");
    private static final String QUICK = "(?:solve|pack|cases|strategies)";
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\\S+");
    private static final Pattern DECLARATION = Pattern.compile("\\S+ (\\w+) = .*; // (.*)");

    /** In a comment after a declaration, as in "items() is [1, 2], profit() 220". */
    private static final Pattern CLAIM = Pattern.compile("(\\w+\\(\\d*\\)) (?:is )?(\\[[^]]*]|\\d+|true|false)");

    private static List<String> pages() throws IOException {
        List<String> pages = new ArrayList<>();
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                pages.add(Files.readString(page));
            }
        }
        return pages;
    }

    private static Stream<MatchResult> find(String regex) throws IOException {
        return pages().stream()
                .flatMap(page -> Pattern.compile(regex).matcher(page).results());
    }

    private static Run run(String command) {
        return Run.of(WORD.matcher(command.replace(" examples", " ../examples"))
                .results()
                .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
                .toArray(String[]::new));
    }

    static Stream<String[]> transcripts() throws IOException {
        return find("(?ms)^\\$ \\./archery (" + QUICK + ".*?)\n(.*?)^(?=\\$ |```)")
                .map(shown -> new String[] {shown.group(1), shown.group(2)});
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("transcripts")
    void aCommandPrintsWhatThePageShows(String command, String shown) {
        Run run = run(command);
        assertThat((run.out().isEmpty() ? run.err() : run.out()).stripTrailing())
                .isEqualTo(shown.stripTrailing());
    }

    @Test
    void theRecipesShowTheirFiles() throws IOException {
        try (Stream<Path> files = Files.list(ROOT.resolve("examples/recipes"))) {
            List<String> contents = new ArrayList<>();
            for (Path file : files.toList()) {
                contents.add("```csv\n" + Files.readString(file) + "```");
            }
            assertThat(Files.readString(ROOT.resolve("docs/recipes.md"))).contains(contents);
        }
    }

    /** Finds those that stand on a line of their own, and those in a table's cell. */
    private static Stream<String> commands(String name) throws IOException {
        return find("(?m)(?:^|`)\\./archery (" + name + " [^`#>\n]*)")
                .map(found -> found.group(1).strip())
                .distinct();
    }

    static Stream<String> quickCommands() throws IOException {
        return commands(QUICK).filter(command -> !command.endsWith("--input"));
    }

    @ParameterizedTest
    @MethodSource("quickCommands")
    void aCommandWithoutItsOutputSucceeds(String command) {
        Run run = run(command);
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).isNotEmpty();
    }

    static Stream<String> checks() throws IOException {
        return commands("check").filter(command -> !command.contains("--all"));
    }

    @Tag("thorough")
    @ParameterizedTest
    @MethodSource("checks")
    void aCheckFindsTheFaultOfTheExample(String command) {
        Run run = run(command);
        assertThat(run.status()).as(run.err()).isEqualTo(1);
    }

    /** A page's snippets go on from one another. Whole files are those of the example plug-in. */
    static Stream<String> snippets() throws IOException {
        return pages().stream()
                .map(page -> Pattern.compile("(?ms)^```java\n(?!package)(.*?)^```")
                        .matcher(page)
                        .results()
                        .map(block -> block.group(1))
                        .collect(Collectors.joining()))
                .filter(code -> !code.isEmpty());
    }

    @ParameterizedTest(name = "page {index}")
    @MethodSource("snippets")
    void theSnippetsOfAPageRunAndGiveWhatTheirCommentsSay(String code, @TempDir Path folder) throws Exception {
        Path source = Files.writeString(folder.resolve("Page.java"), """
                import dev.archery.*;
                import dev.archery.knapsack.*;
                import dev.archery.testkit.*;
                import java.time.Duration;
                import java.util.*;

                public class Page {
                    public static void run() {
                        %s
                    }

                    static void claim(Object actual, String shown) {
                        org.assertj.core.api.Assertions.assertThat(Arrays.deepToString(new Object[] {actual}))
                                .isEqualTo("[" + shown + "]");
                    }
                }
                """.formatted(
                        code.lines().map(DocsTest::withClaims).collect(Collectors.joining("\n"))));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();

        int status = ToolProvider.getSystemJavaCompiler().run(null, null, errors, "-proc:none", source.toString());

        assertThat(status).as(errors.toString(UTF_8)).isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass("Page").getMethod("run").invoke(null);
        }
    }

    private static String withClaims(String line) {
        Matcher declaration = DECLARATION.matcher(line);
        if (!declaration.matches()) {
            return line;
        }
        return CLAIM.matcher(declaration.group(2))
                .results()
                .map(claim -> "\nclaim(%s.%s, \"%s\");".formatted(declaration.group(1), claim.group(1), claim.group(2)))
                .collect(Collectors.joining("", line, ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"main/java/com/example/BranchAndBound.java", "test/java/com/example/BranchAndBoundTest.java"})
    void thePluginOnThePageIsTheOneThatIsBuilt(String file) throws IOException {
        assertThat(ROOT.resolve("docs/writing-a-strategy.md"))
                .content(UTF_8)
                .contains(Files.readString(ROOT.resolve("examples/plugin/src/" + file)));
    }
}
