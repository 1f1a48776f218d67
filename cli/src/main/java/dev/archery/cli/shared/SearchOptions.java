package dev.archery.cli.shared;

import dev.archery.Strategy;
import dev.archery.cli.output.Terminal;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how to search. */
public final class SearchOptions {
    @Option(names = "--strategy", paramLabel = "ID", description = "One from 'archery strategies'. Default: auto.")
    String strategy = "auto";

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Give up on a search after this long.")
    @Nullable
    String timeout;

    @Option(names = "--best-effort", description = "Instead of giving up, print the best so far and a bound.")
    boolean bestEffort;

    @Option(names = "--stats", description = "Also print the steps, the time and who finished, to standard error.")
    boolean stats;

    @Mixin
    Plugins plugins = new Plugins();

    public boolean isBestEffort() {
        return bestEffort;
    }

    /** Takes the command's words for what it maximizes, and for what it chooses. */
    public Solver solver(Terminal terminal, String objective, String choice) throws IOException {
        Duration limit = timeout == null ? null : Seconds.parse(timeout, "--timeout");
        Strategy chosen = plugins.load().get(strategy);
        if (!chosen.isExact() && !bestEffort) {
            throw new Failure(
                    Exit.GAVE_UP,
                    "gave up: '" + strategy + "' is a heuristic, and proves no answer; --best-effort gives its best "
                            + choice + " and a bound");
        }
        return new Solver(terminal, chosen, limit, objective, choice, stats ? new Stats() : null);
    }
}
