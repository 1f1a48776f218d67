package dev.archery.cli.solve;

import dev.archery.cli.input.Decoding;
import dev.archery.cli.input.Numbers;
import dev.archery.cli.input.contest.Batch;
import dev.archery.cli.input.contest.Defaults;
import dev.archery.cli.input.contest.Typed;
import dev.archery.cli.output.Format;
import dev.archery.cli.output.JsonLines;
import dev.archery.cli.output.Output;
import dev.archery.cli.output.Terminal;
import dev.archery.cli.shared.Action;
import dev.archery.cli.shared.Exit;
import dev.archery.cli.shared.Failure;
import dev.archery.cli.shared.LanguageOption;
import dev.archery.cli.shared.SearchOptions;
import dev.archery.cli.shared.Solver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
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
            "  archery solve 5 2,1,1,1,0,0,0,0,0,0,0 --top 3 --mine 3,2,0,0,0,0,0,0,0,0,0",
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
    Batch.@Nullable Columns columns;

    @Mixin
    Decoding decoding = new Decoding();

    @Option(names = "--values", paramLabel = "LIST", description = "What the rings are worth. Default: 10,9,...,0.")
    @Nullable
    String values;

    @Option(names = "--arrows", paramLabel = "K", description = "Ryan's arrows. Default: as many as Apeach's.")
    @Nullable
    String arrows;

    @Option(names = "--top", paramLabel = "K", description = "List the K best outcomes, with their margins.")
    @Nullable
    String top;

    @Option(names = "--mine", paramLabel = "SHOTS", description = "Score this placement, and compare it with the best.")
    @Nullable
    String mine;

    @Option(names = "--explain", description = "Show who takes each ring and, with --top, why each outcome loses.")
    boolean explain;

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}. Default: text.")
    Format format = Format.TEXT;

    @Mixin
    LanguageOption languageOption = new LanguageOption();

    @Mixin
    SearchOptions search = new SearchOptions();

    public SolveCommand(List<String> contest) {
        this.contest = contest;
    }

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException {
        if (contest.isEmpty() == (input == null)) {
            throw Failure.usage("give either the hits, as in 'archery solve 5 2,1,1,1,0,0,0,0,0,0,0', or --input FILE");
        }
        if (contest.size() == 1 && contest.get(0).matches("(?i).*\\.(csv|tsv|txt|jsonl?)")) {
            throw Failure.usage("a file of contests goes after --input, and a file of items to 'archery pack'");
        }
        if (explain && format != Format.TEXT) {
            throw Failure.usage("--explain prints a table, so it needs --format text");
        }
        Defaults defaults = Defaults.of(values, arrows);
        long listed = top == null ? 0 : Numbers.whole(top, "--top");
        if (top != null && listed == 0) {
            throw Failure.usage("--top must be at least 1");
        }
        long[] shots = mine == null ? null : Numbers.list(mine, "--mine");
        try (Solver solver = search.solver(terminal, "margin", "placement")) {
            return answer(terminal, new ContestSolver(solver, search.isBestEffort(), listed, shots), defaults);
        }
    }

    private int answer(Terminal terminal, ContestSolver contestSolver, Defaults defaults) throws InterruptedException {
        if (input != null) {
            return new BatchRun(terminal, contestSolver, () -> results(terminal.out()))
                    .solveAll(input, decoding.charset(), new Batch.Options(defaults, !noHeader, columns));
        }
        Consumer<Answer> printer = new Consumer<>() {
            @Override
            public void accept(Answer answer) {
                results(terminal.out()).solved(1, answer);
            }
        };
        if (!contestSolver.answer(Typed.fromArguments(contest, defaults), printer)) {
            throw new Failure(
                    Exit.GAVE_UP, "gave up before the ranking was complete; try a longer --timeout or a smaller --top");
        }
        return Exit.DONE;
    }

    private Results results(Output out) {
        return switch (format) {
            case TEXT -> new TextResults(out, explain, input == null, languageOption);
            case JSON -> new JsonResults(new JsonLines(out), search.isBestEffort());
            case CSV -> new CsvResults(out, search.isBestEffort(), top != null, mine != null);
        };
    }
}
