package dev.archery.judge;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** Python 3. For each input the driver runs the file anew, or forks if that is quicker. */
final class Python implements Language {
    @Override
    public List<String> extensions() {
        return List.of(".py");
    }

    @Override
    public Program prepare(Submission.Source source, Workspace workspace) throws IOException {
        String python = Tools.require("Python 3", "python3", "python");
        Files.writeString(workspace.file("solution.py"), source.text());
        workspace.install("driver.py");
        String memory = Long.toString(workspace.limits().memoryBytes());
        return new Program(source.name(), List.of(python, "-B", "-X", "utf8", "driver.py", memory));
    }
}
