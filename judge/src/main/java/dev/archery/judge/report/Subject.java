package dev.archery.judge.report;

import dev.archery.judge.text.Display;
import java.util.function.UnaryOperator;

/**
 * What a report is about.
 *
 * @param file the user's own name for the file, or the command
 * @param line where the solution begins if the file holds several, and otherwise 0
 * @param rerun turns an input into the command that runs just that one
 */
public record Subject(String file, int line, String language, UnaryOperator<String> rerun) {
    /** For a file that is not run. */
    public Subject(String file) {
        this(file, 0, "", input -> "");
    }

    String name() {
        return Display.printable(line == 0 ? file : file + ":" + line);
    }
}
