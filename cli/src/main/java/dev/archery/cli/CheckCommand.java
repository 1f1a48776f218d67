package dev.archery.cli;

import dev.archery.cli.input.Decoder;
import dev.archery.cli.output.JsonLines;
import dev.archery.cli.output.Progress;
import dev.archery.cli.output.Terminal;
import dev.archery.cli.output.VerdictJson;
import dev.archery.cli.output.VerdictText;
import dev.archery.judge.Judge;
import dev.archery.judge.Submission;
import dev.archery.judge.UnusableException;
import dev.archery.judge.Verdict;
import dev.archery.testkit.Contests;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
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
            "  archery check solution.py --all",
            "  archery check --command './my-solution' --budget 10"
        })
final class CheckCommand implements Action {
    private static final int LARGEST_SOURCE = 16 << 20;

    enum Style {
        TEXT,
        JSON;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A .java, .py, .js or .cpp file, as you submit it.")
    @Nullable
    Path file;

    @Option(
            names = "--command",
            paramLabel = "CMD",
            description = "Run this for each input instead. It reads n and the hits, and prints the answer last.")
    @Nullable
    String command;

    @Option(names = "--budget", paramLabel = "SECONDS", description = "Start no new input after this. Default: 30.")
    @Nullable
    String budget;

    @Option(names = "--all", description = "Try all 352,715 inputs, however long it takes.")
    boolean all;

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}. Default: text.")
    Style format = Style.TEXT;

    @Override
    public int run(Terminal terminal) throws IOException {
        if (all && budget != null) {
            throw Failure.usage("give --budget or --all, not both");
        }
        Duration time = all ? null : Seconds.parse(budget == null ? "30" : budget, "--budget");
        Submission submission = submission();
        CtrlC ctrlC = CtrlC.interruptsThisThread();
        try (ctrlC) {
            Verdict verdict = check(submission, time, terminal);
            boolean interrupted = Thread.interrupted();
            if (format == Style.JSON) {
                new VerdictJson(new JsonLines(terminal.out())).print(verdict);
            } else {
                VerdictText.print(verdict, interrupted, terminal.out());
            }
            terminal.out().flush();
            return verdict.isWrong() ? Exit.WRONG : Exit.DONE;
        } catch (UnusableException e) {
            terminal.errorWithDetails(String.valueOf(e.getMessage()));
            return Exit.BAD_INPUT;
        }
    }

    private static Verdict check(Submission submission, @Nullable Duration time, Terminal terminal) throws IOException {
        long total = time == null ? Contests.classic().size() : Progress.UNKNOWN;
        try (Progress progress = Progress.of(terminal, "checking", total)) {
            return Judge.check(submission, time, progress::reach);
        }
    }

    private Submission submission() throws IOException {
        if (file == null && command != null && !command.isBlank()) {
            return new Submission.Command(command);
        }
        if (file == null || command != null) {
            throw Failure.usage("give either the file of your solution, or --command CMD");
        }
        try (InputStream source = InputFiles.open(file)) {
            byte[] bytes = source.readNBytes(LARGEST_SOURCE + 1);
            if (bytes.length > LARGEST_SOURCE) {
                throw Failure.usage(file + " is larger than the limit of 16 MB");
            }
            String text = Decoder.decode(bytes).replace("\r\n", "\n").replace('\r', '\n');
            return new Submission.Source(file.toString(), text);
        }
    }
}
