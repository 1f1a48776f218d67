package dev.archery.benchmarks.entrant;

import dev.archery.benchmarks.entrant.Finding.Status;
import dev.archery.benchmarks.workload.Board;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has one entrant try boards in a child process, so that hanging or aborting costs only one board. */
final class Probe implements AutoCloseable {
    /** The id of the testkit's reference, which is no entrant. */
    static final String REFERENCE = "plain-reference";

    enum Purpose {
        ENTRANT("Cross-checking"),
        WITNESS("Asking"),
        PARTIAL_CHECK("Running the partial checks of");

        final String activity;

        Purpose(String activity) {
            this.activity = activity;
        }
    }

    private static final List<String> OPTIONS = List.of(
            ChildJvm.DEFAULT_HEAP,
            ChildJvm.FULL_HEAP_AT_START,
            ChildJvm.PRE_TOUCH,
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-UsePerfData");

    private final ProcessBuilder command;
    private @Nullable Process child;

    Probe(Entrant entrant, Purpose purpose, Duration limit) {
        List<String> arguments = List.of(purpose.name(), entrant.id(), limit.toString());
        command = ChildJvm.of(OPTIONS, entrant.classPath(), ProbeMain.class, arguments)
                .redirectErrorStream(true);
    }

    Finding ask(Board board) throws IOException, InterruptedException {
        Process process = child != null ? child : command.start();
        child = process;
        // A PrintStream throws nothing if the child has ended. Its output then gives the cause.
        PrintStream input = new PrintStream(process.getOutputStream(), false, StandardCharsets.UTF_8);
        input.println(board.spec());
        input.flush();
        String lastWords = "";
        BufferedReader output = process.inputReader();
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            if (line.startsWith(ProbeMain.MARK)) {
                return decode(line.substring(ProbeMain.MARK.length()));
            } else if (!line.isBlank() && !line.startsWith("\t") && !line.startsWith("Picked up ")) {
                lastWords = ": " + line;
            }
        }
        int status = process.waitFor();
        close();
        return Finding.of(Status.UNFINISHED, "its process ended with status " + status + lastWords)
                .after(Long.MAX_VALUE);
    }

    private Finding decode(String text) throws IOException {
        try (ObjectInputStream in = new ObjectInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(text)))) {
            Finding finding = (Finding) in.readObject();
            boolean isStuck = in.readBoolean();
            if (isStuck) {
                close();
            }
            return finding;
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }

    /** Ends the child. The next board starts another. */
    @Override
    public void close() {
        if (child != null) {
            child.destroyForcibly().onExit().join();
            child = null;
        }
    }
}
