package dev.archery.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class TerminalProgressTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

    private TerminalProgress halfDone() {
        TerminalProgress progress = new TerminalProgress(new PrintStream(screen, true, UTF_8), "checking", 10, 0);
        progress.reach(5);
        return progress;
    }

    /** The library draws on a thread of its own, where a failure would pass in silence. */
    @Test
    void theBarIsDrawnAndThenWiped() {
        halfDone().close();

        assertThat(screen.toString(UTF_8))
                .containsSubsequence("checking", "50%", "5/10")
                .endsWith("   \r");
    }

    @Test
    void closingKeepsAnInterrupt() {
        TerminalProgress progress = halfDone();
        Thread.currentThread().interrupt();

        progress.close();

        assertThat(Thread.interrupted()).isTrue();
    }
}
