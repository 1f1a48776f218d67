package dev.archery.cli;

import dev.archery.Contest;
import dev.archery.cli.output.JsonLines;
import dev.archery.cli.output.Terminal;
import dev.archery.cli.shared.Action;
import dev.archery.cli.shared.Exit;
import dev.archery.cli.shared.Failure;
import dev.archery.judge.cases.Cases;
import dev.archery.testkit.Reference;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Write the puzzle's inputs with their answers as JSON Lines, the high-yield ones first.",
        footer = {"%nExample:", "  archery cases --count 100 > cases.jsonl"})
final class CasesCommand implements Action {
    @Option(names = "--count", paramLabel = "K", description = "How many to write. Default: all 352,715.")
    long count = Long.MAX_VALUE;

    @Override
    public int run(Terminal terminal) {
        if (count < 0) {
            throw Failure.usage("--count cannot be negative");
        }
        List<Contest> cases = Cases.inOrder();
        JsonLines json = new JsonLines(terminal.out());
        for (Contest contest : cases.subList(0, (int) Math.min(count, cases.size()))) {
            json.example(contest, Reference.plain().solve(contest));
        }
        return Exit.DONE;
    }
}
