package dev.archery.cli.verify;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.cli.output.Shell;
import dev.archery.cli.output.Terminal;
import dev.archery.cli.shared.Action;
import dev.archery.cli.shared.Exit;
import dev.archery.cli.shared.Plugins;
import dev.archery.cli.shared.Seconds;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Test strategies against the reference: on all classic inputs, on small and large boards, on packings, and under interrupts.",
        footer = {"%nExample:", "  archery verify --plugin target/classes --strategy mine"})
public final class VerifyCommand implements Action {
    @Option(names = "--strategy", paramLabel = "ID", description = "Test only this one. May be repeated.")
    List<String> ids = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "S", description = "Seed of the random boards. Default: 1.")
    long seed = 1;

    @Option(
            names = "--board-time",
            paramLabel = "SECONDS",
            description = "The time for each large board, before it counts as unfinished. Default: ${DEFAULT-VALUE}.")
    String boardTime = "0.3";

    @Mixin
    Plugins plugins = new Plugins();

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException {
        Duration limit = Seconds.parse(boardTime, "--board-time");
        Strategies installed = plugins.load();
        List<Strategy> strategies = ids.isEmpty()
                ? installed.all()
                : ids.stream().distinct().map(installed::get).toList();
        int status = Exit.DONE;
        for (Strategy strategy : strategies) {
            int own = new Verification(terminal, strategy, seed, limit, text -> print(terminal, text)).run();
            status = status == Exit.WRONG || own == Exit.DONE ? status : own;
        }
        return status;
    }

    /** The testkit does not know how this program was called. */
    private void print(Terminal terminal, String text) {
        text.lines()
                .map(line -> line.startsWith("  shell: ")
                        ? line.replace(" archery ", " " + Shell.archery() + " ")
                                + (line.contains("archery verify ") ? " --board-time " + boardTime : "")
                                + plugins.asOptions()
                        : line)
                .forEach(terminal.out()::println);
        terminal.out().flush();
    }
}
