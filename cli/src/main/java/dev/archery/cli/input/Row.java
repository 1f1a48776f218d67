package dev.archery.cli.input;

import dev.archery.Contest;
import java.util.function.Supplier;

/** One contest of a batch, or why it is none. */
public sealed interface Row {
    /** Returns the line of the input on which the row starts, from 1. */
    long line();

    record Good(long line, Contest contest) implements Row {}

    record Bad(long line, String cause) implements Row {}

    /** Readers report what is wrong with a row by throwing {@link IllegalArgumentException}, as {@code core} does. */
    static Row of(long line, Supplier<Contest> reading) {
        try {
            return new Good(line, reading.get());
        } catch (IllegalArgumentException e) {
            return new Bad(line, String.valueOf(e.getMessage()));
        }
    }
}
