package dev.archery.cli.output;

import dev.archery.Attempt;
import dev.archery.Outcome;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Shows a long search's best result and bound as they close, on a terminal only, and wipes them at the end. */
public final class ClosingGap implements Attempt.Listener, AutoCloseable {
    private static final long NANOS_BEFORE_SHOWING = TimeUnit.SECONDS.toNanos(1);
    private static final long NANOS_BETWEEN = TimeUnit.MILLISECONDS.toNanos(200);

    private final Terminal terminal;
    private final String objective;
    private final long start = System.nanoTime();
    private long showAfter = NANOS_BEFORE_SHOWING;
    private int width;

    public ClosingGap(Terminal terminal, String objective) {
        this.objective = objective;
        this.terminal = terminal;
    }

    @Override
    public void report(Outcome best, long bound) {
        show(best.margin(), bound, 0);
    }

    /** The last so many digits of each number are decimals. */
    public synchronized void show(long best, long bound, int decimals) {
        long elapsed = System.nanoTime() - start;
        if (elapsed >= showAfter && terminal.isScreen(2)) {
            showAfter = elapsed + NANOS_BETWEEN;
            draw(String.format(
                    Locale.ROOT,
                    "%d s: best %s %,." + decimals + "f, bound %,." + decimals + "f",
                    TimeUnit.NANOSECONDS.toSeconds(elapsed),
                    objective,
                    BigDecimal.valueOf(best, decimals),
                    BigDecimal.valueOf(bound, decimals)));
        } else if (elapsed >= showAfter) {
            showAfter = Long.MAX_VALUE;
        }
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
