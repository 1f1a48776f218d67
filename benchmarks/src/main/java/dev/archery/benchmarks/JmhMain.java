package dev.archery.benchmarks;

import dev.archery.benchmarks.entrant.BoardCheck;
import dev.archery.benchmarks.entrant.BoardEntrant;
import dev.archery.benchmarks.entrant.ChildJvm;
import dev.archery.benchmarks.entrant.ClassicEntrant;
import dev.archery.benchmarks.entrant.CrossCheck;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.jmh.BoardBenchmark;
import dev.archery.benchmarks.jmh.ClassicBenchmark;
import dev.archery.benchmarks.workload.Board;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** The main class of {@code benchmarks.jar}: JMH's own command line, after finding the entrants and checking them. */
public final class JmhMain {
    private JmhMain() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        ChildJvm.endAllOnExit();
        ChildJvm.restartIfJmhWouldWarn(JmhMain.class, args);
        List<String> arguments = new ArrayList<>(List.of(args));
        try {
            List<String> disagreements = prepare(new CommandLineOptions(args), arguments);
            if (!disagreements.isEmpty()) {
                disagreements.forEach(System.err::println);
                System.exit(1);
            }
        } catch (CommandLineOptionException | IllegalArgumentException | IllegalStateException e) {
            System.err.println("error: " + e.getMessage());
            System.exit(2);
        }
        org.openjdk.jmh.Main.main(arguments.toArray(String[]::new));
    }

    /** Adds the entrants to the arguments, unless the user chose some, and returns what they disagree on. */
    private static List<String> prepare(CommandLineOptions options, List<String> arguments)
            throws IOException, InterruptedException {
        List<String> disagreements = new ArrayList<>();
        if (options.shouldHelp() || options.shouldList() || options.shouldListProfilers()) {
            return disagreements;
        }
        if (selects(options, ClassicBenchmark.class)) {
            Collection<String> ids =
                    options.getParameter("entrant").orElse(ClassicEntrant.all().keySet());
            ids.forEach(ClassicEntrant::named);
            supply(options, "entrant", finishers(ids, List.of(Board.CLASSIC.spec()), disagreements), arguments);
        }
        if (selects(options, BoardBenchmark.class)) {
            Collection<String> ids = options.getParameter("solver")
                    .orElse(BoardEntrant.all().stream().map(BoardEntrant::name).toList());
            ids.forEach(BoardEntrant::named);
            Collection<String> boards = options.getParameter("board").orElse(List.of("uncorrelated:1000"));
            supply(options, "solver", finishers(ids, boards, disagreements), arguments);
        }
        return disagreements;
    }

    private static List<String> finishers(Collection<String> ids, Collection<String> boards, List<String> disagreements)
            throws IOException, InterruptedException {
        List<Entrant> entrants = ids.stream().map(Entrant::of).toList();
        Map<Board, List<Entrant>> fields = new LinkedHashMap<>();
        boards.forEach(spec -> fields.put(Board.parse(spec), entrants));
        List<Entrant> finishers = new ArrayList<>(entrants);
        for (BoardCheck check : CrossCheck.run(fields, true, Duration.ofSeconds(2), step -> {})) {
            disagreements.addAll(check.faults());
            finishers.retainAll(check.finishers());
            if (check.faults().isEmpty()) {
                System.out.println("# " + check.board().name() + ": " + check.summary());
            }
        }
        return finishers.stream().map(Entrant::id).toList();
    }

    private static boolean selects(CommandLineOptions options, Class<?> benchmark) {
        return options.getIncludes().isEmpty()
                || options.getIncludes().stream()
                        .anyMatch(include -> Pattern.compile(include)
                                .matcher(benchmark.getName() + ".solve")
                                .find());
    }

    private static void supply(CommandLineOptions options, String name, Collection<String> values, List<String> to) {
        if (!options.getParameter(name).hasValue() && !values.isEmpty()) {
            to.addAll(List.of("-p", name + "=" + String.join(",", values)));
        }
    }
}
