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
import dev.archery.knapsack.Packing;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Choose the items of a file that have the most value and fit a capacity.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  archery pack examples/items.csv --capacity 12.5",
            "  archery pack files.csv --weight bytes --capacity 4700000000 --format csv"
        })
@SuppressWarnings("NullAway.Init") // The parser requires the file.
public final class PackCommand implements Action {
    private static final BigDecimal LARGEST_CAPACITY = BigDecimal.TEN.pow(18);

    @Parameters(
            paramLabel = "FILE",
            description = "A table, a JSON list, or a count, a capacity and the items; - is standard input.")
    Path file;

    @Option(
            names = "--capacity",
            paramLabel = "C",
            description = "The most weight that fits. It replaces a file's own.")
    @Nullable
    String capacity;

    @Mixin
    FileOptions options = new FileOptions();

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}. Default: text.")
    Format format = Format.TEXT;

    @Mixin
    SearchOptions search = new SearchOptions();

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException {
        Solver solver = search.solver(terminal, "value", "choice");
        Items items = read(terminal);
        BigDecimal room = capacity != null ? items.weights().capacity(capacity, "--capacity") : items.capacity();
        if (room == null) {
            throw Failure.usage("a table needs --capacity, the most weight that fits");
        }
        long units = inUnits(room, items.weights());
        CtrlC ctrlC = CtrlC.interruptsThisThread();
        try (solver;
                ctrlC) {
            Packing packing = solver.run(PackingSearch.of(items, units));
            solver.requireProof(packing, search.isBestEffort());
            terminal.note(items.reading());
            new PackReport(items, packing, room, terminal.out()).print(format);
            solver.endIfInterrupted();
        }
        return Exit.DONE;
    }

    private Items read(Terminal terminal) {
        boolean isStandard = file.toString().equals("-");
        try (InputStream bytes = isStandard ? terminal.in() : InputFiles.open(file)) {
            return ItemFile.read(new Lines(bytes, options.decoding.charset()), options);
        } catch (IOException e) {
            throw Failure.usage("cannot read " + (isStandard ? "standard input" : file) + ": " + e.getMessage());
        }
    }

    /** No sum of weights can use a fraction of their smallest decimal place. */
    private static long inUnits(BigDecimal capacity, Amounts weights) {
        BigDecimal units = capacity.movePointRight(weights.decimals()).setScale(0, RoundingMode.DOWN);
        if (units.compareTo(LARGEST_CAPACITY) > 0) {
            throw Failure.usage(
                    "with these weights, the capacity may be at most " + weights.text(LARGEST_CAPACITY.longValue()));
        }
        return units.longValueExact();
    }
}
