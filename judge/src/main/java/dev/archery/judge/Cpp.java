package dev.archery.judge;

import dev.archery.judge.Workspace.ToolResult;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** C++17. The driver is compiled apart, so that its headers cannot clash with the solution's names. */
final class Cpp implements Language {
    private static final String COPY = "solution.cpp";

    /** Starts the driver once the solution's globals are made, and so before any {@code main} of the user's own. */
    private static final String HOOK = """

            #line 1 "archery-hook"
            extern "C" void archery_serve(void (*)(signed, const unsigned char*));
            extern "C" void archery_returned(long long);
            static void archery_call(signed archery_n, const unsigned char* archery_hits) {
                std::vector<int> archery_info(archery_hits, archery_hits + 11);
                for (long long archery_count : solution(archery_n, archery_info)) archery_returned(archery_count);
            }
            static bool archery_started = (archery_serve(archery_call), true);
            """;

    @Override
    public List<String> extensions() {
        return List.of(".cpp", ".cc", ".cxx");
    }

    @Override
    public Program prepare(Submission.Source source, Workspace workspace) throws IOException, InterruptedException {
        String compiler = Tools.require("a C++ compiler", "g++", "clang++");
        Files.writeString(workspace.file(COPY), source.text() + "\n" + HOOK);
        workspace.install("driver.cpp");

        // Optimised, a function that lacks its return runs on into other code. Unoptimised, it does no harm.
        ToolResult result = compile(workspace, compiler, "-O2", "-Werror=return-type");
        if (!result.succeeded()) {
            result = compile(workspace, compiler, "-O0", "-w", "-fno-unreachable-traps");
        }
        if (!result.succeeded() && result.output().contains("-fno-unreachable-traps")) {
            result = compile(workspace, compiler, "-O0", "-w");
        }
        if (result.succeeded()) {
            result = link(workspace, compiler);
        }
        if (!result.succeeded()) {
            throw explain(source.name(), result.output());
        }
        return new Program(source.name(), List.of(workspace.file("solution").toString()), at -> lineOf(at, workspace));
    }

    private static ToolResult compile(Workspace workspace, String compiler, String... flags)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(compiler, "-std=gnu++17", "-g1", "-c", COPY));
        command.addAll(List.of(flags));
        return workspace.runTool(command);
    }

    /** A static program forks about twice as fast, but not every system can link one. */
    private static ToolResult link(Workspace workspace, String compiler) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(compiler, "-std=gnu++17", "-no-pie", "-o", "solution"));
        command.addAll(List.of("-DMEMORY=" + workspace.limits().memoryBytes(), "solution.o", "driver.cpp", "-static"));
        ToolResult result = workspace.runTool(command);
        return result.succeeded() ? result : workspace.runTool(command.subList(0, command.size() - 1));
    }

    private static UnusableException explain(String file, String output) {
        if (output.contains("archery-hook") && !output.matches("(?s).*" + COPY + ":\\d+:\\d+: [^\n]*error.*")) {
            return UnusableException.noSolution(file, "vector<int> solution(int n, vector<int> info)");
        }
        return UnusableException.compileError(file, output.split("archery-hook", 2)[0].replace(COPY, file));
    }

    /** The driver gives the addresses on the stack, which only the debugging information can turn into lines. */
    private static int lineOf(String addresses, Workspace workspace) throws IOException, InterruptedException {
        Optional<String> addr2line = Tools.find("addr2line");
        if (addr2line.isEmpty()) {
            return 0;
        }
        List<String> command = new ArrayList<>(List.of(addr2line.get(), "-i", "-s", "-e", "solution"));
        command.addAll(List.of(addresses.split(",", -1)));
        Matcher line = Pattern.compile("(?m)^" + COPY + ":(\\d+)")
                .matcher(workspace.runTool(command).output());
        return line.find() ? Integer.parseInt(line.group(1)) : 0;
    }
}
