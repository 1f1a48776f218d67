package dev.archery.cli.verify;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.cli.output.Shell;
import dev.archery.cli.output.Terminal;
import dev.archery.cli.output.TerminalProgress;
import dev.archery.cli.shared.Action;
import dev.archery.cli.shared.Exit;
import dev.archery.cli.shared.Plugins;
import dev.archery.cli.shared.Seconds;
import dev.archery.testkit.NamedBoard;
import dev.archery.testkit.Report;
import dev.archery.testkit.Suite;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Test strategies against the reference: on all classic inputs, on contests and packings of rising size, and under interrupts.",
        footer = {
            "%nExamples:",
            "  archery verify --plugin target/classes --strategy mine",
            "  archery verify --board circle:300 --board coins:30"
        })
public final class VerifyCommand implements Action {
    private static final Duration TIME_OF_A_NAMED_BOARD = Duration.ofSeconds(10);
    private static final int STEPS_OF_PROGRESS = 100;

    @Option(names = "--strategy", paramLabel = "ID", description = "Test only this one. May be repeated.")
    List<String> ids = new ArrayList<>();

    @Option(
            names = "--board",
            paramLabel = "NAME",
            description = "Test only on this board, as in circle:300 or pack:circle:300@7. May be repeated.")
    List<String> boardNames = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "S", description = "Seed of the random boards. Default: 1.")
    long seed = 1;

    @Option(
            names = "--board-time",
            paramLabel = "SECONDS",
            description =
                    "The time for each large board, before it counts as unfinished. Default: 0.3, or 10 with --board.")
    @Nullable
    String boardTime;

    @Option(names = "--details", description = "Also print a row for each test.")
    boolean hasDetails;

    @Mixin
    Plugins plugins = new Plugins();

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException {
        List<NamedBoard> boards =
                boardNames.stream().map(NamedBoard::parse).distinct().toList();
        Duration usualTime = boards.isEmpty() ? Suite.BOARD_TIME : TIME_OF_A_NAMED_BOARD;
        Duration limit = boardTime == null ? usualTime : Seconds.parse(boardTime, "--board-time");
        Strategies installed = plugins.load();
        List<Strategy> strategies = ids.isEmpty()
                ? installed.all()
                : ids.stream().distinct().map(installed::get).toList();
        List<Verification> all = new ArrayList<>();
        int status = Exit.DONE;
        for (Strategy strategy : strategies) {
            Verification verification = new Run(terminal, strategy).verify(boards, limit);
            all.add(verification);
            if (hasDetails) {
                print(terminal, VerifyReport.details(verification) + "\n");
            }
            int own = verification.verdict().status;
            status = status == Exit.WRONG || own == Exit.DONE ? status : own;
        }
        print(terminal, VerifyReport.summary(all, hasDetails));
        return status;
    }

    /** The testkit does not know how this program was called. */
    private void print(Terminal terminal, String text) {
        String time = boardTime == null ? "" : " --board-time " + boardTime;
        text.lines()
                .map(line -> line.startsWith("  shell: ")
                        ? line.replace(" archery ", " " + Shell.archery() + " ")
                                + (line.contains("archery verify ") ? time : "")
                                + plugins.asOptions()
                        : line)
                .forEach(terminal.out()::println);
        terminal.out().flush();
    }

    /** Runs one strategy's tests, shows their progress, and prints a fault as soon as it is known. */
    private final class Run implements Suite.Listener {
        private final Terminal terminal;
        private final Strategy strategy;
        private final TerminalProgress bar;
        private final List<Verification.Result> results = new ArrayList<>();
        private int count;
        private boolean isAnnounced;

        Run(Terminal terminal, Strategy strategy) {
            this.terminal = terminal;
            this.strategy = strategy;
            bar = TerminalProgress.of(terminal, strategy.id(), STEPS_OF_PROGRESS);
        }

        Verification verify(List<NamedBoard> boards, Duration limit) {
            Suite suite = new Suite(strategy, seed, limit, this);
            List<Suite.Test> tests = boards.isEmpty()
                    ? suite.tests()
                    : boards.stream().map(suite::on).toList();
            count = tests.size();
            Report last = Report.NONE;
            try (bar) {
                while (results.size() < count && last.fault().isEmpty()) {
                    progress(0);
                    Suite.Test test = tests.get(results.size());
                    last = test.body().get();
                    results.add(new Verification.Result(test, last));
                }
            }
            if (last.isTimeout()) {
                print(terminal, strategy.id() + ": " + last + "\n\n");
            } else if (last.fault().isPresent()) {
                announce();
                print(terminal, last + "\n\n");
            }
            return new Verification(strategy, !boards.isEmpty(), results);
        }

        @Override
        public void progress(double share) {
            bar.reach((long) (STEPS_OF_PROGRESS * (results.size() + share) / count));
        }

        @Override
        public void shrinking() {
            bar.makeWayFor(this::announce);
        }

        private void announce() {
            if (!isAnnounced) {
                isAnnounced = true;
                print(terminal, strategy.id() + ": WRONG" + (boardNames.isEmpty() ? " (seed " + seed + ")" : ""));
            }
        }
    }
}
