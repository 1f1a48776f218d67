package dev.archery.cli;

import dev.archery.cli.output.Terminal;
import dev.archery.cli.shared.Action;
import dev.archery.cli.shared.Exit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Write one HTML file that checks Python and JavaScript solutions in a browser, offline.",
        footer = {"%nExample:", "  archery web --output index.html"})
final class WebCommand implements Action {
    private static final Companion PAGE = new Companion("archery.html", "web");

    @Option(names = "--output", paramLabel = "FILE", description = "The file to write. Default: ${DEFAULT-VALUE}.")
    Path output = Path.of("archery.html");

    @Override
    public int run(Terminal terminal) throws IOException {
        OutputFiles.requireWritable(output, "--output");
        Files.write(output, Files.readAllBytes(PAGE.find()));
        terminal.note("wrote " + output.toAbsolutePath() + "; open it in a browser");
        return Exit.DONE;
    }
}
