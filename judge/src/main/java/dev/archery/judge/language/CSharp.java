package dev.archery.judge.language;

import dev.archery.judge.run.Program;
import dev.archery.judge.run.Tools;
import dev.archery.judge.run.Workspace.ToolResult;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** C#, with the .NET SDK, as on the site, or else Mono. Each input gets a process of its own. */
final class CSharp implements Language {
    private static final String COPY = "solution.cs";
    private static final String PRODUCT = ".NET SDK / Mono";

    private static final String PROJECT = """
            <Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
              <OutputType>Exe</OutputType><TargetFramework>net%d.0</TargetFramework><UseAppHost>false</UseAppHost>
              <StartupObject>ArcheryDriver.Driver</StartupObject><InvariantGlobalization>true</InvariantGlobalization>
              <WarningLevel>0</WarningLevel><UseSharedCompilation>false</UseSharedCompilation>
            </PropertyGroup></Project>
            """;

    /** With no source of packages, nothing is ever fetched. */
    private static final String NO_PACKAGES =
            "<configuration><packageSources><clear/></packageSources></configuration>";

    private static final Map<String, String> QUIET = Map.of(
            "DOTNET_CLI_TELEMETRY_OPTOUT", "1", "DOTNET_NOLOGO", "1", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1");

    @Override
    public String id() {
        return "csharp";
    }

    @Override
    public List<String> extensions() {
        return List.of(".cs");
    }

    @Override
    public Pattern declaration() {
        return Pattern.compile("]\\s*solution\\s*\\(");
    }

    @Override
    public String trivialSolution() {
        return "class Solution { public int[] solution(int n, int[] info) { return new[] {-1}; } }";
    }

    @Override
    public Program prepare(Build build) throws IOException, InterruptedException {
        Tool compiler = build.tool(PRODUCT, "--version", "dotnet", "mcs");
        // Mono's versions end at 6, and it lacks what came with .NET 6.
        build.noteIfOlder(compiler, "8", ".NET 8");
        build.noteTheClass();
        // Without the mark, Mono would read the file in the system's code page.
        build.workspace.write(COPY, "\uFEFF" + build.source.text());
        build.install("driver.cs");
        return compiler.name().equals("dotnet") ? withDotnet(build, compiler) : withMono(build, compiler);
    }

    private static Program withMono(Build build, Tool mcs) throws IOException, InterruptedException {
        ToolResult result = build.workspace.runTool(List.of(
                mcs.path(), "-debug", "-warn:0", "-main:ArcheryDriver.Driver", "-out:solution.exe", COPY, "driver.cs"));
        build.require(result, mcs, COPY, "");
        return new Program(
                build.source.name(),
                mcs.label(),
                List.of(Tools.require(PRODUCT, "mono").get(0), "--debug", "solution.exe"));
    }

    private static Program withDotnet(Build build, Tool sdk) throws IOException, InterruptedException {
        String dotnet = sdk.path();
        String tool =
                Cache.restoreOrRun(build, dotnet, List.of(build.source.text(), Build.resource("driver.cs")), () -> {
                    build.workspace.write("solution.csproj", PROJECT.formatted(sdk.number(0)));
                    build.workspace.write("nuget.config", NO_PACKAGES);
                    build.require(
                            build.workspace.runTool(
                                    List.of(dotnet, "build", "-v", "q", "-nodeReuse:false", "-o", "out"), QUIET),
                            sdk,
                            COPY,
                            "");
                    return sdk.label();
                });
        return new Program(build.source.name(), tool, List.of(dotnet, "out/solution.dll"));
    }
}
