package dev.archery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the docs from showing what the product no longer does. */
class DocsTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern TRANSCRIPT =
            Pattern.compile("(?ms)^\\$ \\./archery ((?:solve|pack|cases) .*?)\n(.*?)^(?=\\$ |```)");

    @ParameterizedTest
    @ValueSource(strings = {"docs/command-line.md", "docs/check.md", "docs/pack.md", "docs/algorithms.md"})
    void commandsPrintWhatThePageShows(String page) throws IOException {
        List<MatchResult> transcripts = TRANSCRIPT
                .matcher(Files.readString(ROOT.resolve(page)))
                .results()
                .toList();

        assertThat(transcripts).isNotEmpty();
        for (MatchResult shown : transcripts) {
            String[] args = shown.group(1).replace("examples/", "../examples/").split(" ", -1);
            assertThat(Run.of(args).out().stripTrailing())
                    .as(shown.group(1))
                    .isEqualTo(shown.group(2).stripTrailing());
        }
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
