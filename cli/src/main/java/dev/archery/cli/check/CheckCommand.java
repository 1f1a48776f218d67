package dev.archery.cli.check;

import dev.archery.Contest;
import dev.archery.cli.input.Decoding;
import dev.archery.cli.input.contest.Defaults;
import dev.archery.cli.input.contest.Typed;
import dev.archery.cli.output.Terminal;
import dev.archery.cli.shared.Action;
import dev.archery.cli.shared.CtrlC;
import dev.archery.cli.shared.Exit;
import dev.archery.cli.shared.Failure;
import dev.archery.cli.shared.LanguageOption;
import dev.archery.cli.shared.Seconds;
import dev.archery.judge.Plan;
import dev.archery.judge.text.Text;
import dev.archery.judge.text.UnusableException;
import dev.archery.knapsack.Puzzle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Find an input that breaks your own solution to the puzzle, or prove that there is none.",
            "The solution runs with your own rights: this is not a sandbox."
        },
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  archery check Solution.java",
            "  archery check solution.py --case '5, [2,1,1,1,0,0,0,0,0,0,0]'",
            "  archery check study-group/ --format markdown",
            "  archery check --command './my-solution' --budget 10"
        })
public final class CheckCommand implements Action {
    /** Not paths yet: a name that the system cannot take is to get its own error. */
    @Parameters(
            paramLabel = "FILE|FOLDER",
            description = "Solutions as you submit them, in Java, Python, JavaScript, C++, C, Kotlin, Swift, C# or Go.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--command",
            paramLabel = "CMD",
            description = "Run this for each input instead. It reads n and the hits, and prints the answer last.")
    @Nullable
    String command;

    @Option(
            names = "--budget",
            paramLabel = "SECONDS",
            description = "Start no new input after this, for each file. Default: 30.")
    @Nullable
    String budget;

    @Option(names = "--all", description = "Try all 352,715 inputs, however long it takes.")
    boolean all;

    @Option(
            names = "--case",
            paramLabel = "'N, [HITS]'",
            description = "Run just this input, and show all that is printed.")
    @Nullable
    String singleCase;

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}. Default: text.")
    CheckReport.Style format = CheckReport.Style.TEXT;

    @Mixin
    Decoding decoding = new Decoding();

    @Mixin
    LanguageOption languageOption = new LanguageOption();

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException {
        Locale language = languageOption.locale();
        CtrlC ctrlC = CtrlC.interruptsThisThread();
        try (ctrlC) {
            if (names.isEmpty() == (command == null) || (command != null && command.isBlank())) {
                throw new UnusableException("file-or-command");
            }
            CheckRun run = new CheckRun(terminal, plan(), new CheckReport(format, language, terminal.out()));
            try {
                return command != null ? run.one(Solution.ofCommand(command)) : run.files(names, decoding.charset());
            } finally {
                terminal.out().flush();
            }
        } catch (UnusableException e) {
            (Text.of("label.error").in(language) + ": " + e.text().in(language))
                    .lines()
                    .forEach(terminal::note);
            return Exit.BAD_INPUT;
        }
    }

    private Plan plan() {
        if (singleCase != null) {
            if (all || budget != null) {
                throw new UnusableException("case-alone");
            }
            return Plan.singleCase(input(singleCase));
        }
        if (all && budget != null) {
            throw new UnusableException("budget-or-all");
        }
        try {
            return Plan.allInputs(
                    all ? null : Seconds.parse(budget == null ? "30" : budget, "--budget"),
                    Runtime.getRuntime().availableProcessors());
        } catch (Failure e) {
            throw new UnusableException("budget", String.valueOf(budget));
        }
    }

    private static Contest input(String typed) {
        Contest input;
        try {
            input = Typed.fromArguments(List.of(typed), Defaults.of(null, null));
        } catch (IllegalArgumentException e) {
            throw new UnusableException("case", String.valueOf(e.getMessage()));
        }
        if (!(input instanceof Puzzle) || input.arrows() == 0) {
            throw new UnusableException("case", "n = " + input.arrows());
        }
        return input;
    }
}
