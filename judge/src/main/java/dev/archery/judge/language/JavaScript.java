package dev.archery.judge.language;

import dev.archery.judge.run.Program;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** JavaScript on Node.js. The driver runs the file's top level anew for each input. */
final class JavaScript implements Language {
    /** What Node throws at a function or a class that only a later version has. */
    private static final Pattern TOO_NEW = Pattern.compile("is not (a function|defined)");

    /** A module need not export its solution. */
    private static final String HOOK =
            "\n;export const archerySolution = typeof solution === 'function' ? solution : null;";

    @Override
    public String id() {
        return "javascript";
    }

    @Override
    public List<String> extensions() {
        return List.of(".js", ".mjs", ".cjs");
    }

    @Override
    public Pattern declaration() {
        return Pattern.compile("\\bfunction +solution *\\(|\\b(const|let|var) +solution *=");
    }

    @Override
    public String trivialSolution() {
        return "function solution(n, info) { return [-1]; }";
    }

    @Override
    public Optional<TopLevel> topLevel(Source source) {
        return Optional.of(new TopLevel(source, "function", "Array.of"));
    }

    @Override
    public Program prepare(Build build) throws IOException, InterruptedException {
        Tool node = build.tool("Node.js", "--version", "node", "nodejs");
        build.noteIfOlder(node, "24", TOO_NEW);
        boolean isModule = topLevel(build.source).orElseThrow().isModule();
        build.workspace.write(isModule ? "solution.mjs" : "solution.js", build.source.text() + (isModule ? HOOK : ""));
        build.install("driver.cjs");
        String heap = "--max-old-space-size=" + (build.workspace.limits().memoryBytes() >> 21);
        return new Program(build.source.name(), node.label(), List.of(node.path(), heap, "driver.cjs"));
    }
}
