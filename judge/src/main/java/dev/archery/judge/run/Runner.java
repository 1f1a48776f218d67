package dev.archery.judge.run;

import dev.archery.Contest;
import dev.archery.judge.verdict.Reply;
import dev.archery.judge.verdict.Trial;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;

/** Runs a solution on inputs. */
public interface Runner {
    /** Starts on some inputs, in their order, as fast as fresh state allows. */
    Session open(List<Contest> inputs) throws IOException;

    /** Runs one input in a process of its own, and keeps up to so many bytes of what it prints. */
    Trial alone(Contest input, int bytesKept) throws IOException, InterruptedException;

    interface Session extends AutoCloseable {
        /** Waits for the reply to the next input. If the process has ended, another takes over. */
        Reply next() throws IOException, InterruptedException;

        /** Returns how many inputs the process of the latest reply had answered before it. */
        int predecessors();

        /** Returns whether the latest process got as far as calling the solution, as far as can be known. */
        default boolean isLoaded() {
            return true;
        }

        @Override
        void close() throws IOException;
    }

    /** Runs each input alone. That is the portable way, and the one that no state can outlive. */
    default Session oneByOne(List<Contest> inputs) {
        Iterator<Contest> rest = inputs.iterator();
        return new Session() {
            @Override
            public Reply next() throws IOException, InterruptedException {
                return alone(rest.next(), 0).reply();
            }

            @Override
            public int predecessors() {
                return 0;
            }

            @Override
            public void close() {}
        };
    }
}
