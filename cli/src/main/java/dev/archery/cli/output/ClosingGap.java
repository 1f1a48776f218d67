package dev.archery.cli.output;

import dev.archery.Outcome;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Shows a long search's best margin and bound as they close, on a terminal only, and wipes them at the end. */
public final class ClosingGap implements AutoCloseable {
    private static final long NANOS_BEFORE_SHOWING = TimeUnit.SECONDS.toNanos(1);
    private static final long NANOS_BETWEEN = TimeUnit.MILLISECONDS.toNanos(200);

    private final Terminal terminal;
    private final long start = System.nanoTime();
    private long showAfter = NANOS_BEFORE_SHOWING;
    private int width;

    public ClosingGap(Terminal terminal) {
        this.terminal = terminal;
    }

    public synchronized Outcome show(Outcome best, long bound) {
        long elapsed = System.nanoTime() - start;
        if (elapsed >= showAfter && terminal.isScreen(2)) {
            showAfter = elapsed + NANOS_BETWEEN;
            draw(String.format(
                    Locale.ROOT,
                    "%d s: best margin %,d, bound %,d",
                    TimeUnit.NANOSECONDS.toSeconds(elapsed),
                    best.margin(),
                    bound));
        } else if (elapsed >= showAfter) {
            showAfter = Long.MAX_VALUE;
        }
        return best;
    }

    private void draw(String line) {
        terminal.err().print("\r" + line + " ".repeat(Math.max(0, width - line.length())));
        terminal.err().flush();
        width = line.length();
    }

    @Override
    public synchronized void close() {
        showAfter = Long.MAX_VALUE;
        if (width > 0) {
            draw("");
            draw("");
        }
    }
}
