package dev.archery.cli;

import dev.archery.Contest;
import dev.archery.cli.output.JsonLines;
import dev.archery.cli.output.Output;
import dev.archery.cli.output.Terminal;
import dev.archery.cli.shared.Action;
import dev.archery.cli.shared.Exit;
import dev.archery.cli.shared.Failure;
import dev.archery.judge.cases.Cases;
import dev.archery.judge.text.Lists;
import dev.archery.testkit.Items;
import dev.archery.testkit.NamedBoard;
import dev.archery.testkit.Reference;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description =
                "Write the puzzle's inputs with their answers as JSON Lines, the high-yield ones first. Or write a board of the benchmarks.",
        footer = {
            "%nExamples:",
            "  archery cases --count 100 > cases.jsonl",
            "  archery cases --board circle:1000 | archery solve --input - --stats",
            "  archery cases --board coins:300 | archery pack - --stats"
        })
final class CasesCommand implements Action {
    @Option(names = "--count", paramLabel = "K", description = "How many to write. Default: all 352,715.")
    long count = Long.MAX_VALUE;

    @Option(
            names = "--board",
            paramLabel = "NAME",
            description =
                    "A board as bench names it: a contest as JSON for solve, or a packing as CSV for pack. Default: classic.")
    String board = "classic";

    @Override
    public int run(Terminal terminal) {
        if (count < 0) {
            throw Failure.usage("--count cannot be negative");
        } else if (!board.equals("classic")) {
            if (count != Long.MAX_VALUE) {
                throw Failure.usage("--count is for the puzzle's inputs; a --board is one problem");
            }
            write(NamedBoard.parse(board), terminal.out());
            return Exit.DONE;
        }
        List<Contest> cases = Cases.inOrder();
        JsonLines json = new JsonLines(terminal.out());
        for (Contest contest : cases.subList(0, (int) Math.min(count, cases.size()))) {
            json.example(contest, Reference.plain().solve(contest));
        }
        return Exit.DONE;
    }

    private static void write(NamedBoard board, Output out) {
        Items items = board.items();
        if (board.isPacking()) {
            out.println("capacity," + items.capacity());
            out.println("value,weight,quantity");
            items.list().forEach(item -> out.println(item.profit() + "," + item.weight() + "," + item.quantity()));
        } else {
            Contest contest = items.contest();
            JsonLines json = new JsonLines(out);
            json.line(fields -> {
                json.list(
                        "values",
                        IntStream.range(0, contest.rings())
                                .mapToLong(contest::value)
                                .toArray());
                json.list("info", Lists.info(contest));
                fields.writeNumberField("arrows", contest.arrows());
            });
        }
    }
}
