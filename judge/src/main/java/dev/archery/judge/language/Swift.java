package dev.archery.judge.language;

import dev.archery.judge.run.Program;
import dev.archery.judge.run.Tools;
import dev.archery.judge.run.Workspace.ToolResult;
import dev.archery.judge.verdict.Reply;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Swift. Its top level runs first, as on the site, and each input gets a process of its own. */
final class Swift implements Language {
    private static final String COPY = "main.swift";
    private static final String HOOK =
            "\n#sourceLocation(file: \"archery-hook\", line: 1)\nArcheryDriver.serve { solution($0, $1) }\n";

    /** Swift throws nothing at a bad index: it stops, and prints why and where. */
    private static final Pattern WHY = Pattern.compile(
            "(?:Fatal error|Swift runtime failure): (.+?)(?: in \\S+ at .*| at /.*)?$", Pattern.MULTILINE);

    /** On x86, and on arm64. */
    private static final Pattern TRAP = Pattern.compile("Program crashed: (Illegal instruction|System trap)");

    private static final Pattern WHERE = Pattern.compile("main\\.swift:([1-9]\\d*)");

    @Override
    public String id() {
        return "swift";
    }

    @Override
    public List<String> extensions() {
        return List.of(".swift");
    }

    @Override
    public Pattern declaration() {
        return Pattern.compile("\\bfunc +solution *\\([\\w ]+:");
    }

    @Override
    public String trivialSolution() {
        return "func solution(_ n: Int, _ info: [Int]) -> [Int] { [-1] }";
    }

    @Override
    public Optional<TopLevel> topLevel(Source source) {
        return Optional.of(new TopLevel(source, "func", "({ (_: Int, _: [Int]) -> [Int] in [-1] })"));
    }

    @Override
    public Program prepare(Build build) throws IOException, InterruptedException {
        String swiftc = Tools.require("Swift", "swiftc").get(0);
        String program = build.workspace.executable("out/solution");
        String tool =
                Cache.restoreOrRun(build, swiftc, List.of(build.source.text(), Build.resource("driver.swift")), () -> {
                    Tool compiler = build.tool("Swift", "--version", "swiftc");
                    build.noteIfOlder(compiler, "5.9");
                    build.workspace.write(COPY, build.source.text() + HOOK);
                    build.install("driver.swift");
                    ToolResult result = build.workspace.runTool(List.of(
                            swiftc,
                            "-O",
                            "-g",
                            "-suppress-warnings",
                            "-diagnostic-style",
                            "llvm",
                            "-o",
                            program,
                            COPY,
                            "driver.swift"));
                    build.require(result, compiler, COPY, "func solution(_ n: Int, _ info: [Int]) -> [Int]");
                    return compiler.label();
                });
        Map<String, String> environment =
                Map.of("SWIFT_BACKTRACE", "enable=yes,interactive=no,color=no,registers=none,images=none,limit=16");
        return new Program(build.source.name(), tool, List.of(program), environment, Swift::explain);
    }

    static Reply explain(Reply reply, String output) {
        Matcher why = WHY.matcher(output);
        Matcher where = WHERE.matcher(output);
        // Optimised, a bad index stops the program without a word, and only the backtrace shows it.
        String message = why.find() ? why.group(1) : output.contains("Array.subscript") ? "Index out of range" : null;
        boolean stopped = message != null || TRAP.matcher(output).find();
        return reply instanceof Reply.Crashed && stopped
                ? new Reply.Threw(
                        where.find() ? where.group(1) : "0", Objects.requireNonNullElse(message, "a runtime failure"))
                : reply;
    }
}
