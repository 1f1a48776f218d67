package dev.archery.judge;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The temporary folder in which a solution is built and run. Closing it deletes it. */
final class Workspace implements AutoCloseable {
    private static final Duration TOOL_TIME = Duration.ofMinutes(2);

    /** How a compiler or another tool ended, and the start of what it printed. */
    record ToolResult(boolean succeeded, String output) {}

    private final Path folder = Files.createTempDirectory("archery-check-").toAbsolutePath();
    private final Path noInput = Files.createFile(folder.resolve("no-input"));
    private final Limits limits;

    Workspace(Limits limits) throws IOException {
        this.limits = limits;
    }

    Limits limits() {
        return limits;
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    Path newFile() throws IOException {
        return Files.createTempFile(folder, "exchange-", "");
    }

    /** Copies one of the drivers here. */
    void install(String driver) throws IOException {
        try (InputStream resource = Objects.requireNonNull(Workspace.class.getResourceAsStream(driver), driver)) {
            Files.copy(resource, file(driver));
        }
    }

    Child start(List<String> command, Map<String, String> environment, Child.Output output) throws IOException {
        ProcessBuilder builder = inside(command).directory(folder.toFile());
        builder.environment().putAll(environment);
        return new Child(builder, noInput, output);
    }

    /** Starts a user's command in the user's own folder, which its paths refer to. */
    Child startShell(String line, Path input) throws IOException {
        List<String> command = Tools.WINDOWS ? List.of("cmd", "/c", line) : List.of("/bin/sh", "-c", line);
        return new Child(inside(command), input, Child.Output.APART);
    }

    ToolResult runTool(List<String> command) throws IOException, InterruptedException {
        Child tool = start(command, Map.of(), Child.Output.MERGED);
        Reply failure;
        try (tool) {
            failure = new Watch(tool, TOOL_TIME, Limits.STANDARD).waitForTheEnd();
        }
        if (failure != null) {
            throw new UnusableException(command.get(0) + " passed its limit on time or memory");
        }
        return new ToolResult(tool.exitStatus() == 0, tool.output().head());
    }

    private ProcessBuilder inside(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("TMPDIR", folder.toString());
        return builder;
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        }
    }
}
