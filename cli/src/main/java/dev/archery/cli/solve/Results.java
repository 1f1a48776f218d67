package dev.archery.cli.solve;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.cli.output.Format;
import dev.archery.cli.output.JsonLines;
import dev.archery.cli.output.Output;

/** Writes the result of each row in one {@link Format}. A cause may quote the input, and so is not to be trusted. */
interface Results {
    /** An attempt that is not proved is always marked as such. */
    void solved(long line, Contest contest, Attempt attempt);

    void failed(long line, String cause);

    /** With {@code withProof}, JSON and CSV say of every row whether it is proved, and give its bound. */
    static Results in(Format format, boolean explain, boolean withProof, Output out) {
        return switch (format) {
            case TEXT -> new TextResults(out, explain);
            case JSON -> new JsonResults(new JsonLines(out), withProof);
            case CSV -> new CsvResults(out, withProof);
        };
    }
}
