package dev.archery.cli.output;

import java.io.PrintStream;

/** A line on a terminal that is drawn over and over, and wiped at the end. Any thread may draw it. */
final class StatusLine implements AutoCloseable {
    private final PrintStream screen;
    private int width;
    private boolean isClosed;

    StatusLine(PrintStream screen) {
        this.screen = screen;
    }

    /** Returns false once the line is closed. */
    synchronized boolean draw(String text) {
        if (!isClosed) {
            screen.print("\r" + text + " ".repeat(Math.max(0, width - text.length())));
            screen.flush();
            width = text.length();
        }
        return !isClosed;
    }

    /** Wipes the line, and keeps it from being drawn while something else is printed. */
    synchronized void makeWayFor(Runnable printing) {
        if (width > 0) {
            draw("");
            draw("");
        }
        printing.run();
    }

    @Override
    public synchronized void close() {
        makeWayFor(() -> {});
        isClosed = true;
    }
}
