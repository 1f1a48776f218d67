package dev.archery.judge;

import java.io.IOException;
import java.util.List;

/** A solution that is ready to run under its driver. The file is the user's own name for it. */
record Program(String file, List<String> command, LineFinder lineOf) {
    /** For a driver that gives the place of an exception as a line number. */
    Program(String file, List<String> command) {
        this(file, command, Integer::parseInt);
    }

    /** Turns the place that a driver gave into a line of the user's file, or 0. */
    @FunctionalInterface
    interface LineFinder {
        int find(String place) throws IOException, InterruptedException;
    }
}
