package dev.archery.cli;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.cli.output.Shell;
import dev.archery.cli.output.Terminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Test strategies against the reference: on all classic inputs, on small and large boards, and under interrupts.",
        footer = {"%nExample:", "  archery verify --plugin target/classes --strategy mine"})
final class VerifyCommand implements Action {
    @Option(names = "--strategy", paramLabel = "ID", description = "Test only this one. May be repeated.")
    List<String> ids = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "S", description = "Seed of the random boards. Default: 1.")
    long seed = 1;

    @Mixin
    Plugins plugins = new Plugins();

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException {
        Strategies installed = plugins.load();
        List<Strategy> strategies = ids.isEmpty()
                ? installed.all()
                : ids.stream().distinct().map(installed::get).toList();
        Verification verification = new Verification(terminal, seed);
        int status = Exit.DONE;
        for (Strategy strategy : strategies) {
            Verification.Result result = verification.of(strategy);
            status = status == Exit.WRONG || result.status() == Exit.DONE ? status : result.status();
            (strategy.id() + ": " + result.text())
                    .lines()
                    .forEach(line -> terminal.out()
                            .println(
                                    line.startsWith("  shell: ")
                                            ? line.replace(" archery ", " " + Shell.archery() + " ")
                                                    + plugins.asOptions()
                                            : line));
            terminal.out().flush();
        }
        return status;
    }
}
