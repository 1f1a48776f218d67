package dev.archery.cli.output;

import dev.archery.Attempt;
import dev.archery.Outcome;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Shows a long search's best result and bound as they close, on a terminal only, and wipes them at the end. */
public final class ClosingGap implements Attempt.Listener, AutoCloseable {
    private static final long MILLIS_BEFORE_SHOWING = 1_000;
    private static final long MILLIS_BETWEEN = 200;

    private final Terminal terminal;
    private final String objective;
    private final long start = System.nanoTime();
    private @Nullable StatusLine line;
    private volatile String figures = "";

    public ClosingGap(Terminal terminal, String objective) {
        this.objective = objective;
        this.terminal = terminal;
    }

    @Override
    public void report(Outcome best, long bound) {
        show(best.margin(), bound, 0);
    }

    /** Takes both numbers in units of their last decimal place. */
    public synchronized void show(long best, long bound, int decimals) {
        figures = String.format(
                Locale.ROOT,
                "best %s %,." + decimals + "f, bound %,." + decimals + "f",
                objective,
                BigDecimal.valueOf(best, decimals),
                BigDecimal.valueOf(bound, decimals));
        if (line == null) {
            line = new StatusLine(terminal.err());
            drawAfter(MILLIS_BEFORE_SHOWING, line);
        }
    }

    /** A search reports only improvements, so the clock needs a timer of its own. */
    private void drawAfter(long millis, StatusLine status) {
        CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(() -> {
                    long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
                    if (terminal.isScreen(2) && status.draw(seconds + " s: " + figures)) {
                        drawAfter(MILLIS_BETWEEN, status);
                    }
                });
    }

    @Override
    public synchronized void close() {
        if (line != null) {
            line.close();
        }
    }
}
