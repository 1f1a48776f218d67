package dev.archery.judge;

import java.io.IOException;

/** Runs a solution on inputs, which it knows by their place in the order of {@link Cases}. */
interface Runner {
    /** Starts on the inputs {@code first}, {@code first + step} and so on, as fast as fresh state allows. */
    Session open(int first, int step) throws IOException;

    /** Runs one input in a process of its own, and keeps what it prints. */
    Attempt alone(int index) throws IOException, InterruptedException;

    interface Session extends AutoCloseable {
        /** Waits for the reply to the next input. */
        Reply next() throws IOException, InterruptedException;

        /** Returns false once the process is lost, so that the next input needs a new session. */
        boolean isOpen();

        @Override
        void close() throws IOException;
    }

    /** The line is that of an exception in the user's file, or 0. */
    record Attempt(Reply reply, int line, String printed) {}
}
