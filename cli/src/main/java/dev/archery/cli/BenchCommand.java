package dev.archery.cli;

import dev.archery.cli.output.Shell;
import dev.archery.cli.output.Terminal;
import dev.archery.cli.shared.Action;
import dev.archery.cli.shared.Failure;
import dev.archery.cli.shared.PluginContents;
import dev.archery.cli.shared.Plugins;
import dev.archery.cli.shared.Seconds;
import dev.archery.testkit.NamedBoard;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        description = "Cross-check and time the strategies with JMH, print a ranking, and write a page with charts.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  archery bench --quick --plugin my-strategy.jar",
            "  archery bench --plugin new.jar --against old.jar --board uncorrelated:1000"
        })
final class BenchCommand implements Action {
    private static final Companion JAR = new Companion("benchmarks.jar", "benchmarks");

    @Option(names = "--quick", description = "Four classes of boards: under three minutes.")
    boolean quick;

    @Option(names = "--strategy", paramLabel = "ID", description = "Time only this one. May be repeated.")
    List<String> strategies = new ArrayList<>();

    @Option(
            names = "--board",
            paramLabel = "NAME",
            completionCandidates = Families.class,
            description =
                    "Time only on this: classic, FAMILY, FAMILY:SIZE[:RANGE][@SEED] or file:PATH. Without a seed it is many boards in turn, as are several files."
                            + " With pack: in front it is a packing. May be repeated."
                            + " The families are ${COMPLETION-CANDIDATES}.")
    List<String> boards = new ArrayList<>();

    @Option(
            names = "--board-time",
            paramLabel = "SECONDS",
            description =
                    "The time for one call, before it counts as unfinished. Default: 2, or 1 with --quick or --sweep.")
    @Nullable
    String boardTime;

    @Option(
            names = "--against",
            paramLabel = "JAR",
            description = "Compare with an earlier build: a plug-in, or an archery.jar.")
    @Nullable
    Path against;

    @Option(names = "--sweep", description = "With --against: try all classes, and time those that seem slower.")
    boolean sweep;

    @Option(names = "--json", paramLabel = "FILE", description = "Also write the results in JMH's format.")
    @Nullable
    Path json;

    @Option(names = "--data", paramLabel = "FOLDER", description = "Also time the files in Pisinger's format there.")
    @Nullable
    Path data;

    @Option(names = "--report", paramLabel = "FILE", description = "The page to write. Default: ${DEFAULT-VALUE}.")
    Path report = Path.of("archery-report.html");

    @Mixin
    Plugins plugins = new Plugins();

    @Spec
    @Nullable
    CommandSpec spec;

    static final class Families implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return NamedBoard.families().iterator();
        }
    }

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException {
        if (sweep && against == null) {
            throw Failure.usage("--sweep compares with an earlier build: name its jar with --against");
        }
        // Whatever is wrong with the plug-ins or the page should show now, and not after a long run.
        plugins.load();
        OutputFiles.requireWritable(report, "--report");
        StringJoiner classPath =
                new StringJoiner(File.pathSeparator).add(JAR.find().toString());
        plugins.paths.forEach(jar -> classPath.add(jar.toAbsolutePath().toString()));

        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // The launcher gave these options to this JVM, but the one that is started here passes them on to the forks.
        Pattern.compile("\\s+")
                .splitAsStream(System.getenv().getOrDefault("JAVA_OPTS", ""))
                .filter(option -> !option.isEmpty())
                .forEach(command::add);
        command.addAll(List.of("-cp", classPath.toString(), "dev.archery.benchmarks.SuiteMain"));
        command.addAll(List.of("quick=" + quick, "sweep=" + sweep, "report=" + report));
        command.add("command=" + asTyped());
        strategies.forEach(id -> command.add("strategy=" + id));
        boards.forEach(name -> command.add("board=" + name));
        if (boardTime != null) {
            command.add("limit=" + Seconds.parse(boardTime, "--board-time"));
        }
        if (data != null) {
            command.add("data=" + data);
        }
        if (json != null) {
            OutputFiles.requireWritable(json, "--json");
            command.add("json=" + json);
        }
        if (against != null) {
            new PluginContents().add(against);
            command.add("against=" + against.toAbsolutePath());
            command.add("benchmarks=" + JAR.find());
        }
        Process benchmarks = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(benchmarks::destroy));
        return benchmarks.waitFor();
    }

    private String asTyped() {
        return Objects.requireNonNull(spec).root().commandLine().getParseResult().originalArgs().stream()
                .map(Shell::quote)
                .collect(Collectors.joining(" ", "archery ", ""));
    }
}
