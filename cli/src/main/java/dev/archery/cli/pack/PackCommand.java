package dev.archery.cli.pack;

import dev.archery.cli.input.Lines;
import dev.archery.cli.output.Format;
import dev.archery.cli.output.Terminal;
import dev.archery.cli.shared.Action;
import dev.archery.cli.shared.CtrlC;
import dev.archery.cli.shared.Exit;
import dev.archery.cli.shared.Failure;
import dev.archery.cli.shared.InputFiles;
import dev.archery.cli.shared.SearchOptions;
import dev.archery.cli.shared.Solver;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Choose the items of a file that have the most value and fit a capacity, or meet other rules.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  archery pack examples/items.csv --capacity 12.5",
            "  archery pack files.csv --weight bytes --capacity 4700000000 --format csv",
            "  archery pack examples/recipes/invoices.csv --weight amount --exactly 1912.40 --top 2",
            "  archery pack examples/recipes/freight.csv --capacity 3500 --limit volume=18"
        })
@SuppressWarnings("NullAway.Init") // The parser requires the file.
public final class PackCommand implements Action {
    @Parameters(
            paramLabel = "FILE",
            description = "A table, a JSON list, or a count, a capacity and the items; - is standard input.")
    Path file;

    @Mixin
    FileOptions options = new FileOptions();

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}. Default: text.")
    Format format = Format.TEXT;

    @Mixin
    SearchOptions search = new SearchOptions();

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException {
        options.rules.requireValid();
        Solver solver = search.solver(terminal, "value", "choice");
        Request request = new Request(read(terminal), options.rules);
        CtrlC ctrlC = CtrlC.interruptsThisThread();
        try (solver;
                ctrlC) {
            Choices choices = solver.run(request);
            if (choices.list().isEmpty() && choices.setback().isPresent()) {
                solver.endIfInterrupted();
                throw solver.foundNothing(choices.setback().get());
            } else if (!choices.list().isEmpty()) {
                solver.requireProof(choices.list().get(0), search.isBestEffort());
            }
            terminal.note(request.items.reading());
            new PackReport(request, choices, terminal.out()).print(format);
            solver.endIfInterrupted();
            return choices.list().isEmpty()
                    ? Exit.NO_CHOICE
                    : choices.setback().isEmpty() || search.isBestEffort() ? Exit.DONE : Exit.GAVE_UP;
        }
    }

    private Items read(Terminal terminal) {
        boolean isStandard = file.toString().equals("-");
        try (InputStream bytes = isStandard ? terminal.in() : InputFiles.open(file)) {
            return ItemFile.read(new Lines(bytes, options.decoding.charset()), options);
        } catch (IOException e) {
            throw Failure.usage("cannot read " + (isStandard ? "standard input" : file) + ": " + e.getMessage());
        }
    }
}
