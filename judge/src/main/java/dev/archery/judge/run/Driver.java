package dev.archery.judge.run;

import dev.archery.judge.verdict.Reply;
import java.io.IOException;

/** A driver that is running a solution, in a process or in a browser's worker. */
public interface Driver {
    /** What comes next from it. */
    sealed interface Event {}

    /** A line of the protocol, and how long the solution was seen to wait for a core before it. */
    record Line(String text, long microsWaited) implements Event {}

    /** The driver has ended, or has passed a limit. */
    record End(Reply reply) implements Event {}

    /** Waits within the limit of a call or, if the solution is not loaded yet, that of starting up. */
    Event listen(boolean isLoaded) throws IOException, InterruptedException;

    /** Ends it, if it has not ended. */
    void stop() throws IOException;
}
