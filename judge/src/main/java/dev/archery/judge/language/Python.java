package dev.archery.judge.language;

import dev.archery.judge.run.Program;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Python 3. For each input the driver runs the file anew, or forks if that is quicker. */
final class Python implements Language {
    /** What Python throws at a function, an argument or an annotation that only a later version has. */
    private static final Pattern TOO_NEW = Pattern.compile(
            "ImportError|has no attribute|keyword argument|'type' object is not subscriptable|for \\|: 'type'");

    @Override
    public String id() {
        return "python";
    }

    @Override
    public List<String> extensions() {
        return List.of(".py");
    }

    @Override
    public Pattern declaration() {
        return Pattern.compile("(?m)^def +solution *\\([^)]*(\\) *(->.*)?)?:");
    }

    @Override
    public String trivialSolution() {
        return "def solution(n, info): return [-1]";
    }

    @Override
    public Optional<TopLevel> topLevel(Source source) {
        return Optional.of(new TopLevel(source, "def", "(lambda *_, **__: [-1])"));
    }

    @Override
    public Program prepare(Build build) throws IOException, InterruptedException {
        Tool python = build.tool("Python 3", "--version", "python3", "python", "py");
        build.noteIfOlder(python, "3.10", TOO_NEW);
        build.workspace.write("solution.py", build.source.text());
        build.install("driver.py");
        return new Program(
                build.source.name(), python.label(), List.of(python.path(), "-B", "-X", "utf8", "driver.py"));
    }
}
