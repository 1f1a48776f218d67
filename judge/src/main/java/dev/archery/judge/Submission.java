package dev.archery.judge;

import dev.archery.judge.language.Source;

/** A solution as its author hands it in. */
public sealed interface Submission {
    /** A source file. */
    record Code(Source source) implements Submission {}

    /** A shell command that is run once for each input. */
    record Command(String line) implements Submission {}
}
