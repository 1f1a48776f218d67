package dev.archery.cli;

import dev.archery.cli.output.Terminal;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Cross-check and time the strategies with JMH, print a ranking, and write a page with charts.",
        footer = {"%nExample:", "  archery bench --quick --plugin my-strategy.jar"})
final class BenchCommand implements Action {
    @Option(names = "--quick", description = "Fewer boards and shorter runs: about a minute.")
    boolean quick;

    @Option(names = "--data", paramLabel = "FOLDER", description = "Also time the files in Pisinger's format there.")
    @Nullable
    Path data;

    @Option(names = "--report", paramLabel = "FILE", description = "The page to write. Default: ${DEFAULT-VALUE}.")
    Path report = Path.of("archery-report.html");

    @Mixin
    Plugins plugins = new Plugins();

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException {
        // Whatever is wrong with the plug-ins or the page should show now, and not after a long run.
        plugins.load();
        Path page = report.toAbsolutePath();
        Path folder = page.getParent();
        if (Files.isDirectory(page) || folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw Failure.usage("cannot write " + report + "; choose another file with --report");
        }
        StringJoiner classPath =
                new StringJoiner(File.pathSeparator).add(benchmarksJar().toString());
        plugins.jars.forEach(jar -> classPath.add(jar.toAbsolutePath().toString()));

        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-cp", classPath.toString(), "dev.archery.benchmarks.SuiteMain"));
        command.addAll(List.of(quick ? "quick" : "full", report.toString()));
        if (data != null) {
            command.add(data.toString());
        }
        Process benchmarks = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(benchmarks::destroy));
        return benchmarks.waitFor();
    }

    /** It lies beside this jar in a distribution, and in its own module's folder in a checkout. */
    private static Path benchmarksJar() throws IOException {
        Path own;
        try {
            own = Path.of(BenchCommand.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toRealPath();
        } catch (URISyntaxException e) {
            throw new IOException("Archery cannot find its own jar", e);
        }
        return Stream.of("benchmarks.jar", "../../benchmarks/target/benchmarks.jar")
                .map(place -> own.resolveSibling(place).normalize())
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(
                        () -> Failure.usage("bench needs benchmarks.jar beside " + own + "; 'mvn package' builds it"));
    }
}
