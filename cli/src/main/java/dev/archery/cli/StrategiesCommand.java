package dev.archery.cli;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.cli.output.Terminal;
import dev.archery.cli.shared.Action;
import dev.archery.cli.shared.Exit;
import dev.archery.cli.shared.Plugins;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "List the installed strategies, what each is for, and where it stops.",
        footer = {"%nExample:", "  archery strategies --plugin my-strategy.jar"})
final class StrategiesCommand implements Action {
    @Mixin
    Plugins plugins = new Plugins();

    @Override
    public int run(Terminal terminal) throws IOException {
        Strategies strategies = plugins.load();
        List<Strategy> all = new ArrayList<>(List.of(strategies.get("auto")));
        all.addAll(strategies.all());
        for (Strategy strategy : all) {
            terminal.out().println(strategy.id() + (strategy.isExact() ? "" : " (a heuristic)"));
            terminal.out().println("  for:    " + orUnstated(strategy.purpose()));
            terminal.out().println("  limits: " + orUnstated(strategy.limits()));
        }
        return Exit.DONE;
    }

    private static String orUnstated(String sentence) {
        return sentence.isBlank() ? "(not stated)" : sentence;
    }
}
