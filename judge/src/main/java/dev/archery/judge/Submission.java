package dev.archery.judge;

/** A solution as its author hands it in. */
public sealed interface Submission {
    /** A source file, whose name tells its language. */
    record Source(String name, String text) implements Submission {}

    /** A shell command that is run once for each input. */
    record Command(String line) implements Submission {}
}
