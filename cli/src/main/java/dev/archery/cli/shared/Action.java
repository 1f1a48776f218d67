package dev.archery.cli.shared;

import dev.archery.cli.output.Terminal;
import java.io.IOException;

/** A command whose options have been filled in. */
public interface Action {
    /** Returns the exit status. */
    int run(Terminal terminal) throws IOException, InterruptedException;
}
