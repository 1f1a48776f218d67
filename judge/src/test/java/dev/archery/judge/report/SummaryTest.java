package dev.archery.judge.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.judge.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SummaryTest {
    private static String markdownOf(int files) {
        List<Checked> rows = IntStream.range(0, files)
                .<Checked>mapToObj(file -> new Checked.Skipped(new Subject(file + ".rb"), Text.of("skipped.doubt")))
                .toList();
        return new Summary(rows, 0, Locale.ENGLISH).asMarkdown(row -> "detail\n".repeat(200));
    }

    @Test
    void markdownFoldsTheDetails() {
        assertThat(markdownOf(2))
                .containsSubsequence("<details>", "0.rb", "</details>", "<details>", "1.rb", "</details>")
                .doesNotContain("left out");
    }

    @Test
    void markdownStaysWithinGitHubsLimitAndSaysSo() {
        assertThat(markdownOf(100)).hasSizeLessThan(65_536).contains("| `99.rb` |", "left out");
        assertThat(markdownOf(5_000)).hasSizeLessThan(65_536).contains("left out");
    }
}
