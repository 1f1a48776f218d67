package dev.archery.cli.output;

import dev.archery.Contest;
import dev.archery.internal.Auto.Solved;

/** Writes the result of each row in one {@link Format}. A cause may quote the input, and so is not to be trusted. */
public interface Results {
    void solved(long line, Contest contest, Solved solved);

    void failed(long line, String cause);

    static Results in(Format format, boolean explain, Output out) {
        return switch (format) {
            case TEXT -> new TextResults(out, explain);
            case JSON -> new JsonLines(out);
            case CSV -> new CsvResults(out);
        };
    }
}
