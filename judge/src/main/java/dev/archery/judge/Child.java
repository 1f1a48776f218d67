package dev.archery.judge;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A process that ends, with all that it has started, when it is closed. */
final class Child implements AutoCloseable {
    enum Output {
        DISCARDED,
        MERGED,
        APART
    }

    /**
     * Runs the command as a process group, with a guard in it that kills the group when our pipe to it closes. That
     * reaches processes whose parents are gone, and works even if this JVM is killed outright.
     */
    private static final String GUARDED = """
            exec 3<&0
            ( { read -r line <&3; kill -s KILL 0; } >/dev/null 2>&1 & )
            exec "$@" <"$0" 3<&-
            """;

    private static final Optional<String> SETSID = Tools.find("setsid");

    private final Process process;
    private final Capture output;
    private final Capture errors;

    Child(ProcessBuilder builder, Path input, Output mode) throws IOException {
        if (SETSID.isPresent()) {
            List<String> command = new ArrayList<>(List.of(SETSID.get(), "/bin/sh", "-c", GUARDED, input.toString()));
            command.addAll(builder.command());
            builder.command(command);
        } else {
            builder.redirectInput(input.toFile());
        }
        builder.redirectErrorStream(mode != Output.APART);
        process = builder.redirectOutput(mode == Output.DISCARDED ? Redirect.DISCARD : Redirect.PIPE)
                .start();
        output = new Capture(process.getInputStream());
        errors = new Capture(process.getErrorStream());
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

    /** Returns the memory of the largest process in the tree, or 0 on a system without {@code /proc}. */
    long residentBytes() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .mapToLong(Child::residentBytes)
                .max()
                .orElse(0);
    }

    private static long residentBytes(ProcessHandle process) {
        try {
            for (String line : Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status"))) {
                if (line.startsWith("VmRSS:")) {
                    return 1024 * Long.parseLong(line.replaceAll("\\D", ""));
                }
            }
            return 0;
        } catch (IOException e) {
            return 0;
        }
    }

    /** Goes through with it even on an interrupted thread, since that is when it matters most. */
    @Override
    public void close() throws IOException {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
        process.getOutputStream().close();
        process.onExit().join();
        output.finish();
        errors.finish();
    }
}
