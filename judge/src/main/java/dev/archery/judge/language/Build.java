package dev.archery.judge.language;

import dev.archery.judge.run.DriverRunner;
import dev.archery.judge.run.Tools;
import dev.archery.judge.run.Workspace;
import dev.archery.judge.run.Workspace.ToolResult;
import dev.archery.judge.text.Note;
import dev.archery.judge.text.UnusableException;
import dev.archery.judge.text.UnusableException.CompileException;
import dev.archery.judge.verdict.Counterexample;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One solution on its way to being run: its source, its workspace, and what has been noticed of it. */
public final class Build {
    private static final int MOST_LINES_OF_ERRORS = 30;

    final Source source;
    final Workspace workspace;
    private final List<Note> notes = new ArrayList<>();
    private final Map<Note, Predicate<Counterexample>> suspicions = new LinkedHashMap<>();
    private @Nullable Note olderTool;

    public Build(Source source, Workspace workspace) {
        this.source = source;
        this.workspace = workspace;
    }

    /** Returns the notes. Some facts are worth telling only where they could be the cause of a fault. */
    public List<Note> notes(List<Counterexample> faults) {
        List<Note> relevant = new ArrayList<>(notes);
        suspicions.forEach((note, couldCause) -> {
            if (faults.stream().anyMatch(couldCause)) {
                relevant.add(note);
            }
        });
        return relevant;
    }

    /** Syntax that is newer than the tools here may be no mistake on the site. */
    public UnusableException explained(CompileException error) {
        return olderTool == null ? error : new UnusableException("with-note", error.text(), olderTool.text());
    }

    void note(String kind, Object... arguments) {
        notes.add(Note.of(kind, arguments));
    }

    void suspect(Note note, Predicate<Counterexample> couldCause) {
        suspicions.put(note, couldCause);
    }

    /** Takes the version that solutions may be written for: the site's, where that is known. */
    void noteIfOlder(Tool tool, String version, String product) {
        olderTool = tool.isOlderThan(version) ? Note.of("older-tool", tool.label(), product) : null;
    }

    void noteIfOlder(Tool tool, String version) {
        noteIfOlder(tool, version, tool.name() + " " + version);
    }

    /** An interpreter shows what it lacks only by an exception, whose message the pattern finds. */
    void noteIfOlder(Tool tool, String version, Pattern tooNew) {
        noteIfOlder(tool, version);
        if (olderTool != null) {
            suspect(olderTool, found -> tooNew.matcher(found.cause().toString()).find());
        }
    }

    /** Takes the faults that a sample call might have caused. */
    public void noteTheTopLevel(List<Counterexample> faults, DriverRunner runner)
            throws IOException, InterruptedException {
        Optional<TopLevel> topLevel = source.language().topLevel(source);
        if (topLevel.isPresent()) {
            try (Workspace other = new Workspace(workspace.limits())) {
                notes.addAll(topLevel.get()
                        .notes(
                                faults,
                                runner,
                                copy -> new DriverRunner(copy.language().prepare(new Build(copy, other)), other)));
            }
        }
    }

    /** For a language in which the site calls {@code new Solution().solution}, though any class will do here. */
    void noteTheClass() {
        if (source.linesOf("\\bclass\\s+Solution\\b").isEmpty()) {
            note("class-name");
        }
        source.linesOf("^[ \\t]*(package|namespace)\\s").stream()
                .findFirst()
                .ifPresent(line -> note("package-line", line));
        source.linesOf("\\bprivate\\b[^;{}()\\n]*\\bsolution\\s*\\(").stream()
                .findFirst()
                .ifPresent(line -> note("private-solution", line));
    }

    /** Returns the first of these programs that works. Windows and macOS come with stand-ins that only offer to install. */
    Tool tool(String product, String versionFlag, String... names) throws IOException, InterruptedException {
        List<String> installed = Tools.require(product, names);
        String complaint = null;
        for (String path : installed) {
            ToolResult answer =
                    workspace.runTool(List.of(path, versionFlag), Map.of("JAVA_HOME", System.getProperty("java.home")));
            Optional<Tool> tool = Tool.of(path, answer.output());
            if (answer.succeeded() && tool.isPresent()) {
                return tool.get();
            }
            complaint = complaint == null ? answer.output() : complaint;
        }
        throw new UnusableException("broken-tool", installed.get(0), excerpt(String.valueOf(complaint)));
    }

    /** Returns the text of a driver or another resource of this package. */
    static String resource(String name) throws IOException {
        try (InputStream resource = Objects.requireNonNull(Build.class.getResourceAsStream(name), name)) {
            return new String(resource.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    void install(String driver) throws IOException {
        workspace.write(driver, resource(driver));
    }

    /**
     * Throws unless a compiler has succeeded. An error in the copy of the source is the user's. One only in the hook
     * that calls it means that there is no function to call. Any other is the compiler's.
     */
    void require(ToolResult result, Tool tool, String copy, String signature) {
        if (result.succeeded()) {
            return;
        }
        List<String> own = result.output()
                .lines()
                .takeWhile(line -> !line.contains("archery-hook"))
                .toList();
        if (own.stream()
                .anyMatch(Pattern.compile(Pattern.quote(copy) + "[:(]\\d+(?!.*\\b(warning|note)\\b)")
                        .asPredicate())) {
            String errors = String.join("\n", own)
                    .replace(workspace.file(copy).toString(), copy)
                    .replace("./" + copy, copy);
            throw new CompileException(source.name(), tool.label(), excerpt(errors.replace(copy, source.name())));
        }
        throw result.output().contains("archery-hook")
                ? new UnusableException("no-solution", source.name(), signature)
                : new UnusableException("broken-tool", tool.path(), excerpt(result.output()));
    }

    private static String excerpt(String output) {
        return output.strip().lines().limit(MOST_LINES_OF_ERRORS).collect(Collectors.joining("\n"));
    }
}
