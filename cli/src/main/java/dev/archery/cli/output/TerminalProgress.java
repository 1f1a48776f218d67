package dev.archery.cli.output;

import java.io.PrintStream;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar with the time left. It shows only on a terminal, only if the work lasts, and is wiped at the end. */
public final class TerminalProgress implements AutoCloseable {
    public static final long UNKNOWN = -1;

    private static final int WIDTH = 79;
    private static final long NANOS_BEFORE_SHOWING = TimeUnit.MILLISECONDS.toNanos(300);

    private final @Nullable StatusLine line;
    private final String task;
    private final long total;
    private final long showFrom;
    private @Nullable ProgressBar bar;

    TerminalProgress(@Nullable PrintStream screen, String task, long total, long nanosBeforeShowing) {
        line = screen == null ? null : new StatusLine(screen);
        this.task = task;
        this.total = total;
        showFrom = System.nanoTime() + nanosBeforeShowing;
    }

    public static TerminalProgress of(Terminal terminal, String task, long total) {
        return new TerminalProgress(terminal.isScreen(2) ? terminal.err() : null, task, total, NANOS_BEFORE_SHOWING);
    }

    /** Results that scroll down the same screen are their own progress, and a bar would be drawn into them. */
    public static TerminalProgress besideResults(Terminal terminal, String task, long total) {
        return terminal.isScreen(1) ? new TerminalProgress(null, task, total, 0) : of(terminal, task, total);
    }

    public void reach(long done) {
        if (bar != null) {
            bar.stepTo(done);
        } else if (line != null && System.nanoTime() - showFrom >= 0) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(total)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(150)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(line::draw, WIDTH))
                    .build()
                    .stepTo(done);
        }
    }

    public void makeWayFor(Runnable printing) {
        if (line == null) {
            printing.run();
        } else {
            line.makeWayFor(printing);
        }
    }

    @Override
    public void close() {
        if (bar != null && line != null) {
            // Closing the bar would swallow the interrupt that stands for Ctrl-C.
            boolean interrupted = Thread.interrupted();
            bar.close();
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
            line.close();
        }
    }
}
