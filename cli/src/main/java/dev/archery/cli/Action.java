package dev.archery.cli;

import dev.archery.cli.output.Terminal;
import java.io.IOException;

/** A command whose options have been filled in. */
interface Action {
    /** Returns the exit status. */
    int run(Terminal terminal) throws IOException, InterruptedException;
}
