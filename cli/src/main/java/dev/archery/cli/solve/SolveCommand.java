package dev.archery.cli.solve;

import dev.archery.Contest;
import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.Typed;
import dev.archery.cli.input.table.Table;
import dev.archery.cli.output.Format;
import dev.archery.cli.output.Terminal;
import dev.archery.cli.shared.Action;
import dev.archery.cli.shared.Exit;
import dev.archery.cli.shared.Failure;
import dev.archery.cli.shared.Plugins;
import dev.archery.cli.shared.Seconds;
import dev.archery.cli.shared.Solver;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Find the best placement of Ryan's arrows, for one contest or a file of them.",
        customSynopsis = {"archery solve [N] HITS [OPTIONS]", "       archery solve --input FILE [OPTIONS]"},
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  archery solve 5 2,1,1,1,0,0,0,0,0,0,0 --explain",
            "  archery solve 2,0,1 --values 50,20,30 --arrows 4 --format json",
            "  archery solve --input contests.csv --format csv"
        })
public final class SolveCommand implements Action {
    @Parameters(
            paramLabel = "HITS",
            description = "Apeach's hits on each ring, after N, her number of arrows, if you want that checked.")
    List<String> contest;

    @Option(
            names = "--input",
            paramLabel = "FILE",
            description = "Solve each row of JSON or a table; - is standard input.")
    @Nullable
    Path input;

    @Option(names = "--no-header", description = "Take the table's first row for a contest, whatever it looks like.")
    boolean noHeader;

    @Option(
            names = "--columns",
            paramLabel = "MEANING",
            description = "What the numbers in a header are: ${COMPLETION-CANDIDATES}.")
    Table.@Nullable Columns columns;

    @Option(names = "--values", paramLabel = "LIST", description = "What the rings are worth. Default: 10,9,...,0.")
    @Nullable
    String values;

    @Option(names = "--arrows", paramLabel = "K", description = "Ryan's arrows. Default: as many as Apeach's.")
    @Nullable
    String arrows;

    @Option(names = "--strategy", paramLabel = "ID", description = "One from 'archery strategies'. Default: auto.")
    String strategy = "auto";

    @Option(names = "--explain", description = "Show who takes each ring.")
    boolean explain;

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}. Default: text.")
    Format format = Format.TEXT;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Give up on a contest after this long.")
    @Nullable
    String timeout;

    @Option(names = "--best-effort", description = "Instead of giving up, print the best placement so far and a bound.")
    boolean bestEffort;

    @Mixin
    Plugins plugins = new Plugins();

    public SolveCommand(List<String> contest) {
        this.contest = contest;
    }

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException {
        if (contest.isEmpty() == (input == null)) {
            throw Failure.usage("give either the hits, as in 'archery solve 5 2,1,1,1,0,0,0,0,0,0,0', or --input FILE");
        }
        if (explain && format != Format.TEXT) {
            throw Failure.usage("--explain prints a table, so it needs --format text");
        }
        Defaults defaults = Defaults.of(values, arrows);
        Duration limit = timeout == null ? null : Seconds.parse(timeout, "--timeout");
        Solver solver = new Solver(terminal, plugins.load(), strategy, limit, bestEffort);
        Supplier<Results> results = () -> Results.in(format, explain, bestEffort, terminal.out());
        if (input != null) {
            return new BatchRun(terminal, solver, results)
                    .solveAll(input, new Table.Options(defaults, !noHeader, columns, terminal::note));
        }
        Contest typed = Typed.fromArguments(contest, defaults);
        solver.solve(typed, attempt -> results.get().solved(1, typed, attempt));
        return Exit.DONE;
    }
}
