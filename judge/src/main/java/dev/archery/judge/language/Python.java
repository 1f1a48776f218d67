package dev.archery.judge.language;

import dev.archery.judge.run.Program;
import java.io.IOException;
import java.util.List;

/** Python 3. For each input the driver runs the file anew, or forks if that is quicker. */
final class Python implements Language {
    private static final int SITES_MINOR_VERSION = 10;

    @Override
    public String id() {
        return "python";
    }

    @Override
    public List<String> extensions() {
        return List.of(".py");
    }

    @Override
    public String trivialSolution() {
        return "def solution(n, info): return [-1]";
    }

    @Override
    public Program prepare(Build build) throws IOException, InterruptedException {
        Build.Tool python = build.tool("Python 3", "--version", "python3", "python", "py");
        if (python.number(1) < SITES_MINOR_VERSION) {
            build.noteOlderTool(python.label(), "Python 3." + SITES_MINOR_VERSION);
        }
        build.noteTheTopLevel("def");
        build.workspace.write("solution.py", build.source.text());
        build.install("driver.py");
        return new Program(
                build.source.name(), python.label(), List.of(python.path(), "-B", "-X", "utf8", "driver.py"));
    }
}
