package dev.archery.judge.language;

import dev.archery.Contest;
import dev.archery.judge.run.Program;
import dev.archery.judge.run.Tools;
import dev.archery.judge.run.Workspace.ToolResult;
import dev.archery.judge.text.Note;
import dev.archery.judge.text.UnusableException.CompileException;
import dev.archery.judge.verdict.Fault;
import dev.archery.judge.verdict.Reply;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * C++ and C, with the site's compiler and flags where it is installed. The driver is compiled separately, so that its
 * headers cannot clash with the solution's names. Only a short hook is added to the solution's own text.
 */
record Native(String id, List<String> extensions, String standard, String signature, String trivialSolution)
        implements Language {
    static final Native CPP = new Native(
            "cpp",
            List.of(".cpp", ".cc", ".cxx"),
            "-std=c++17",
            "vector<int> solution(int n, vector<int> info)",
            "#include <vector>\nstd::vector<int> solution(int, std::vector<int>) { return {-1}; }");

    static final Native C = new Native(
            "c",
            List.of(".c"),
            "-std=gnu11",
            "int* solution(int n, int info[], size_t info_len)",
            "#include <stddef.h>\nint* solution(int n, int info[], size_t length) { info[0] = -1; return info; }");

    private static final String PRODUCT = "Clang / GCC";

    /** The functions with which the driver forks. It can do without them, if a global has taken one's name. */
    private static final String CLASHES_WITH_FORKING = "\\b(fork|waitpid|setrlimit)\\b";

    /** What a function that ends without its value leads to. Where it goes unnoticed, the sanitizers tell. */
    private static final Set<Fault> RUNAWAYS = Set.of(Fault.CRASH, Fault.TIMEOUT, Fault.EXCEPTION);

    @Override
    public Pattern declaration() {
        return Pattern.compile((equals(C) ? "\\*" : "vector *<\\w+>") + "\\s*solution\\s*\\(");
    }

    private String copy() {
        return "solution." + id;
    }

    @Override
    public Program prepare(Build build) throws IOException, InterruptedException {
        Tool compiler = compiler(build);
        if (equals(CPP) && !compiler.label().startsWith("clang")) {
            build.note("other-compiler", compiler.label());
        }
        build.noteIfOlder(compiler, "10");
        build.workspace.write(copy(), build.source.text() + "\n" + Build.resource("hook." + id));
        build.workspace.write("shim/bits/stdc++.h", Build.resource("stdc++.h"));
        build.install("driver.cpp");
        ToolResult compiled = compile(build, compiler, "-O2", "-gdwarf-4", "-Wreturn-type");
        // The errors are easier to read without the warnings. Unlike -Wno-everything, -w hides no error.
        build.require(compiled.succeeded() ? compiled : compile(build, compiler, "-w"), compiler, copy(), signature);
        Matcher missingReturn =
                Pattern.compile(copy() + ":(\\d+):.*\\[-Wreturn-type]").matcher(compiled.output());
        if (equals(CPP) && missingReturn.find()) {
            build.suspect(
                    Note.of("missing-return", Integer.parseInt(missingReturn.group(1))),
                    found -> RUNAWAYS.contains(found.fault()));
        }
        // A static program forks about twice as fast, and has fixed addresses, but not every system can link one.
        ToolResult linked = link(build, compiler, "-static");
        linked = linked.succeeded() ? linked : link(build, compiler);
        if (!linked.succeeded()) {
            throw new CompileException(
                    build.source.name(), compiler.label(), linked.output().strip());
        }
        return new Program(
                build.source.name(),
                compiler.label(),
                List.of(build.workspace.executable("solution")),
                Map.of(),
                (reply, output) -> withItsLine(reply, build));
    }

    @Override
    public void inspect(Build build, List<Contest> inputs) throws IOException, InterruptedException {
        Tool compiler = compiler(build);
        if (compile(build, compiler, Sanitizers.FLAGS).succeeded()
                && link(build, compiler, Sanitizers.FLAGS).succeeded()) {
            Sanitizers.run(build, copy(), inputs);
        }
    }

    private static Tool compiler(Build build) throws IOException, InterruptedException {
        return build.tool(PRODUCT, "--version", "clang++", "g++");
    }

    private ToolResult compile(Build build, Tool compiler, String... flags) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(compiler.path(), "-x", equals(C) ? "c" : "c++", standard, "-idirafter", "shim", "-c", copy()));
        command.addAll(List.of(flags));
        ToolResult result = build.workspace.runTool(command);
        // A global named "clock" or "abort" would take the place of that function in the driver, unless it is made
        // local.
        for (String objcopy : Tools.find("objcopy")) {
            build.workspace.runTool(List.of(objcopy, "--wildcard", "--localize-symbol=[a-z]*", "solution.o"));
        }
        return result;
    }

    private static ToolResult link(Build build, Tool compiler, String... flags)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                compiler.path(),
                "-std=c++17",
                "-w",
                "driver.cpp",
                "solution.o",
                "-o",
                build.workspace.executable("solution")));
        if (Tools.WINDOWS || !build.source.linesOf(CLASHES_WITH_FORKING).isEmpty()) {
            command.add("-DWITHOUT_FORKS");
        }
        command.addAll(List.of(flags));
        return build.workspace.runTool(command);
    }

    /** The driver gives the addresses on the stack, which only the debugging information can turn into lines. */
    private Reply withItsLine(Reply reply, Build build) throws IOException, InterruptedException {
        if (!(reply instanceof Reply.Threw threw)) {
            return reply;
        }
        String lines = "";
        for (String addr2line : Tools.find("addr2line")) {
            List<String> command =
                    new ArrayList<>(List.of(addr2line, "-i", "-s", "-e", build.workspace.executable("solution")));
            command.addAll(List.of(threw.place().split(",", -1)));
            lines = build.workspace.runTool(command).output();
        }
        Matcher line = Pattern.compile("(?m)^" + copy() + ":([1-9]\\d*)").matcher(lines);
        return new Reply.Threw(line.find() ? line.group(1) : "0", threw.message());
    }
}
