package dev.archery.judge.run;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A process that ends, with all that it has started, when it is closed. */
final class Child implements AutoCloseable {
    /** In place of a number of bytes to keep: the output goes nowhere, and is not even counted. */
    static final int DISCARDED = -1;

    /**
     * Runs the command as a process group, with a guard in it that kills the group when our pipe to it closes. That
     * reaches processes whose parents are gone, and works even if this JVM is killed outright.
     */
    private static final String GUARDED = """
            exec 3<&0
            ( { read -r line <&3; kill -s KILL 0; } >/dev/null 2>&1 & )
            exec "$@" <"$0" 3<&-
            """;

    private static final Optional<String> SETSID =
            Tools.WINDOWS ? Optional.empty() : Tools.find("setsid").stream().findFirst();

    private final Process process;
    private final Capture output;
    private final Capture errors;

    Child(ProcessBuilder builder, Path input, int bytesKept) throws IOException {
        if (SETSID.isPresent()) {
            List<String> command = new ArrayList<>(List.of(SETSID.get(), "/bin/sh", "-c", GUARDED, input.toString()));
            command.addAll(builder.command());
            builder.command(command);
        } else {
            builder.redirectInput(input.toFile());
        }
        process = builder.redirectOutput(bytesKept == DISCARDED ? Redirect.DISCARD : Redirect.PIPE)
                .start();
        output = new Capture(process.getInputStream(), bytesKept);
        errors = new Capture(process.getErrorStream(), bytesKept);
    }

    boolean isAlive() {
        return process.isAlive();
    }

    void waitFor(Duration time) throws InterruptedException {
        process.waitFor(time.toNanos(), TimeUnit.NANOSECONDS);
    }

    int exitStatus() {
        return process.exitValue();
    }

    Capture output() {
        return output;
    }

    Capture errors() {
        return errors;
    }

    List<ProcessHandle> tree() {
        return tree(process.toHandle(), process::descendants);
    }

    /** The root comes first. On macOS, listing the others can fail, which must not keep the root from being ended. */
    static List<ProcessHandle> tree(ProcessHandle root, Supplier<Stream<ProcessHandle>> descendants) {
        try {
            return Stream.concat(Stream.of(root), descendants.get()).toList();
        } catch (RuntimeException e) {
            return List.of(root);
        }
    }

    /** Goes through with it even on an interrupted thread, since that is when it matters most. */
    @Override
    public void close() throws IOException {
        if (process.isAlive()) {
            tree().forEach(ProcessHandle::destroyForcibly);
        }
        process.getOutputStream().close();
        process.onExit().join();
        output.finish();
        errors.finish();
    }
}
