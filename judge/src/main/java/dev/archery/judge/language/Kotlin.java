package dev.archery.judge.language;

import dev.archery.judge.run.Program;
import dev.archery.judge.run.Tools;
import dev.archery.judge.run.Workspace.ToolResult;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Kotlin, compiled with its library into one jar for the Java driver. */
final class Kotlin implements Language {
    private static final String COPY = "solution.kt";
    private static final String JAR = "out/solution.jar";

    @Override
    public String id() {
        return "kotlin";
    }

    @Override
    public List<String> extensions() {
        return List.of(".kt");
    }

    @Override
    public Pattern declaration() {
        return Pattern.compile("\\bfun +solution *\\(");
    }

    @Override
    public String trivialSolution() {
        return "class Solution { fun solution(n: Int, info: IntArray) = intArrayOf(-1) }";
    }

    @Override
    public Program prepare(Build build) throws IOException, InterruptedException {
        String kotlinc = Tools.require("Kotlin 2", "kotlinc").get(0);
        build.noteTheClass();
        String tool = Cache.restoreOrRun(build, kotlinc, List.of(build.source.text()), () -> {
            build.workspace.write(COPY, build.source.text());
            // Starting the compiler takes seconds, so it tells its version in the same run. A short run is quicker
            // without C2. As an argument, that option would be split at its "=" by kotlinc.bat.
            ToolResult result = build.workspace.runTool(
                    List.of(kotlinc, "-version", "-nowarn", "-include-runtime", "-no-reflect", "-d", JAR, COPY),
                    Map.of(
                            "JAVA_HOME",
                            System.getProperty("java.home"),
                            "JAVA_OPTS",
                            "-Xmx1g -XX:TieredStopAtLevel=1"));
            Matcher version = Pattern.compile("kotlinc-jvm (\\S+).*\\R?").matcher(result.output());
            Tool compiler = new Tool(kotlinc, version.find() ? version.group(1) : "");
            build.noteIfOlder(compiler, "2");
            build.require(result, compiler, COPY, "");
            return compiler.label();
        });
        return Java.onTheJvm(build, tool, JAR);
    }
}
