package dev.archery.cli.input.contest;

import dev.archery.Contest;

/** One contest of a batch, or why it is none. */
public sealed interface Row {
    /** Returns the line of the input on which the row starts, from 1. */
    long line();

    record Good(long line, Contest contest) implements Row {}

    record Bad(long line, String cause) implements Row {}

    /** It is within the limits, but does not fit in the heap. The loss says what else was not read, if anything. */
    record TooLarge(long line, String loss) implements Row {}
}
