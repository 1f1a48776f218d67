package dev.archery.judge;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** JavaScript on Node.js. The driver runs the file's top level anew for each input. */
final class JavaScript implements Language {
    @Override
    public List<String> extensions() {
        return List.of(".js", ".mjs", ".cjs");
    }

    @Override
    public Program prepare(Submission.Source source, Workspace workspace) throws IOException {
        String node = Tools.require("Node.js", "node", "nodejs");
        Files.writeString(workspace.file("solution.js"), source.text());
        workspace.install("driver.cjs");
        String heap = "--max-old-space-size=" + (workspace.limits().memoryBytes() >> 21);
        return new Program(source.name(), List.of(node, heap, "driver.cjs"));
    }
}
