package dev.archery.judge.run;

import dev.archery.judge.text.UnusableException;
import dev.archery.judge.verdict.Reply;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;

/** The temporary folder in which a solution is built and run. Closing it deletes it. */
public final class Workspace implements AutoCloseable {
    private static final int BYTES_OF_A_TOOL = 1 << 16;

    /** How a compiler or another tool ended, and the start of what it printed. */
    public record ToolResult(boolean succeeded, String output) {}

    private final Path folder = Files.createTempDirectory("archery-check-").toAbsolutePath();
    private final Path noInput = Files.createFile(folder.resolve("no-input"));
    private final Path temporary = Files.createDirectory(folder.resolve("tmp"));
    private final AtomicLong files = new AtomicLong();
    private final Limits limits;

    public Workspace(Limits limits) throws IOException {
        this.limits = limits;
        for (Map.Entry<String, String> version : VersionFiles.inForce().entrySet()) {
            write(version.getKey(), version.getValue());
        }
    }

    public Limits limits() {
        return limits;
    }

    public Path file(String name) {
        return folder.resolve(name);
    }

    /** Returns the path of a program that a compiler was told to write here under this name. */
    public String executable(String name) {
        return file(Tools.WINDOWS ? name + ".exe" : name).toString();
    }

    public void write(String name, String text) throws IOException {
        FileUtils.writeStringToFile(file(name).toFile(), text, StandardCharsets.UTF_8);
    }

    Path newFile() throws IOException {
        return Files.createFile(file("exchange-" + files.incrementAndGet()));
    }

    Child start(List<String> command, Map<String, String> environment, int bytesKept) throws IOException {
        ProcessBuilder builder = inside(command, environment).directory(folder.toFile());
        return new Child(builder.redirectErrorStream(true), noInput, bytesKept);
    }

    /** Starts a user's command in the user's own folder, which its paths refer to. */
    Child startShell(String line, Path input, int bytesKept) throws IOException {
        // As an argument, the line would have its quotes changed by Java and then again by cmd.
        ProcessBuilder shell = Tools.WINDOWS
                ? inside(List.of("cmd", "/d", "/c", "%ARCHERY_COMMAND%"), Map.of("ARCHERY_COMMAND", line))
                : inside(List.of("/bin/sh", "-c", line), Map.of());
        return new Child(shell, input, bytesKept);
    }

    public ToolResult runTool(List<String> command) throws IOException, InterruptedException {
        return runTool(command, Map.of());
    }

    public ToolResult runTool(List<String> command, Map<String, String> environment)
            throws IOException, InterruptedException {
        Child tool = start(command, environment, BYTES_OF_A_TOOL);
        Reply failure;
        try (tool) {
            failure = new Watch(tool, Limits.FOR_TOOLS.call(), Limits.FOR_TOOLS).waitForTheEnd();
        }
        if (failure != null) {
            throw new UnusableException("tool-limit", command.get(0));
        }
        return new ToolResult(tool.exitStatus() == 0, tool.output().head());
    }

    private ProcessBuilder inside(List<String> command, Map<String, String> environment) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeIf(name -> !Environment.isNeeded(name));
        builder.environment().put("TMPDIR", temporary.toString());
        builder.environment().putAll(environment);
        return builder;
    }

    /** FileUtils would open each file to make it writable, and so wait for ever at a named pipe, such as .NET leaves. */
    @Override
    public void close() {
        try {
            PathUtils.deleteDirectory(folder);
        } catch (IOException e) {
            // A file that cannot be deleted must not cost the verdict.
        }
    }
}
