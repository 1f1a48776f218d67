package dev.archery.judge.language;

import dev.archery.judge.run.Program;
import dev.archery.judge.run.Workspace.ToolResult;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Go. The driver is a package of its own, so no name can clash, and each input gets a process of its own. */
final class Go implements Language {
    private static final String COPY = "solution.go";

    private static final String HOOK = """
            package main

            import archeryDriver "solution/driver"

            func main() { archeryDriver.Serve(solution) }
            """;

    /** Nothing is ever fetched: a solution has only the standard library. What {@code go env -w} has set is ignored. */
    private static final Map<String, String> OFFLINE =
            Map.of("GOPROXY", "off", "GOTOOLCHAIN", "local", "GOWORK", "off", "GOENV", "off");

    @Override
    public String id() {
        return "go";
    }

    @Override
    public List<String> extensions() {
        return List.of(".go");
    }

    @Override
    public Pattern declaration() {
        return Pattern.compile("\\bfunc +solution *\\(\\w+ +\\w+,");
    }

    @Override
    public String trivialSolution() {
        return "func solution(n int, info []int) []int { return []int{-1} }";
    }

    @Override
    public Program prepare(Build build) throws IOException, InterruptedException {
        Tool go = build.tool("Go", "version", "go");
        build.noteIfOlder(go, "1.22");
        // The site's own form has no package line. A main of the user's own keeps its imports in use, under no name.
        // A build constraint is there to keep the file out of the user's other builds.
        String text = build.source
                .text()
                .replaceAll("(?m)^(package +\\S+|//(go:| \\+)build .*)", "")
                .replaceAll("(?m)^func +main *\\(", "func _(");
        build.workspace.write(COPY, "package main;" + text);
        build.workspace.write("archery-hook.go", HOOK);
        build.workspace.write("driver/driver.go", Build.resource("driver.go"));
        build.workspace.write("go.mod", "module solution\ngo " + go.number(0) + "." + go.number(1) + "\n");
        String program = build.workspace.executable("solution");
        ToolResult result =
                build.workspace.runTool(List.of(go.path(), "build", "-trimpath", "-o", program, "."), OFFLINE);
        build.require(result, go, COPY, "func solution(n int, info []int) []int");
        return new Program(build.source.name(), go.label(), List.of(program));
    }
}
