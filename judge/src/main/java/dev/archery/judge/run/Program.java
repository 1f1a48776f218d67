package dev.archery.judge.run;

import dev.archery.judge.verdict.Reply;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * A solution that is ready to run under its driver.
 *
 * @param file the user's own name for it
 * @param tool the compiler or interpreter, with its version
 */
public record Program(
        String file, String tool, List<String> command, Map<String, String> environment, Explainer explainer) {
    /** For a driver whose replies need no explaining. */
    public Program(String file, String tool, List<String> command) {
        this(file, tool, command, Map.of(), (reply, output) -> reply);
    }

    /** Adds what only the language knows to a reply, such as the line of an exception. */
    @FunctionalInterface
    public interface Explainer {
        Reply explain(Reply reply, String endOfOutput) throws IOException, InterruptedException;
    }
}
