package dev.archery.benchmarks;

import dev.archery.benchmarks.entrant.BoardEntrant;
import dev.archery.benchmarks.entrant.ChildJvm;
import dev.archery.benchmarks.entrant.ClassCheck;
import dev.archery.benchmarks.entrant.ClassicEntrant;
import dev.archery.benchmarks.entrant.CrossCheck;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.jmh.BoardBenchmark;
import dev.archery.benchmarks.jmh.ClassicBenchmark;
import dev.archery.benchmarks.jmh.Handover;
import dev.archery.benchmarks.jmh.JmhLock;
import dev.archery.benchmarks.workload.Board;
import dev.archery.benchmarks.workload.BoardClass;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** The main class of {@code benchmarks.jar}: JMH's own command line, after finding the entrants and checking them. */
public final class JmhMain {
    private final CommandLineOptions given;
    private final ChainedOptionsBuilder options;
    private final Handover handover = Handover.create();

    private JmhMain(CommandLineOptions given) throws IOException {
        this.given = given;
        options = new OptionsBuilder().parent(given);
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        ChildJvm.endAllOnExit();
        ChildJvm.restartIfJmhWouldWarn(JmhMain.class, args);
        try {
            CommandLineOptions given = new CommandLineOptions(args);
            if (given.shouldHelp()
                    || given.shouldList()
                    || given.shouldListWithParams()
                    || given.shouldListProfilers()
                    || given.shouldListResultFormats()) {
                org.openjdk.jmh.Main.main(args);
            } else {
                Options checked;
                Closeable lock = JmhLock.acquire();
                try (lock) {
                    checked = new JmhMain(given).checkedOptions();
                }
                new Runner(checked).run();
            }
        } catch (NoBenchmarksException e) {
            exit(1, "error: no benchmark has such a name; -l lists them");
        } catch (RunnerException e) {
            exit(1, "error: " + e.getMessage());
        } catch (CommandLineOptionException | IOException | IllegalArgumentException | IllegalStateException e) {
            exit(2, "error: " + e.getMessage());
        }
    }

    private static void exit(int status, String message) {
        System.err.println(message);
        System.exit(status);
    }

    private Options checkedOptions() throws IOException, InterruptedException {
        if (selects(ClassicBenchmark.class)) {
            Collection<String> ids =
                    given.getParameter("entrant").orElse(ClassicEntrant.all().keySet());
            ids.forEach(ClassicEntrant::named);
            check("entrant", ids, List.of(BoardClass.CLASSIC.name()));
        }
        if (selects(BoardBenchmark.class)) {
            Collection<String> ids = given.getParameter("solver")
                    .orElse(BoardEntrant.all().stream().map(BoardEntrant::name).toList());
            ids.forEach(BoardEntrant::named);
            check("solver", ids, given.getParameter("board").orElse(List.of("uncorrelated:1000")));
        }
        List<String> jvmOptions = new ArrayList<>(given.getJvmArgsAppend().orElse(List.of()));
        jvmOptions.add(handover.jvmOption());
        return options.jvmArgsAppend(jvmOptions.toArray(String[]::new)).build();
    }

    /** JMH's score cannot show an unsolved board, so an entrant that leaves one is timed only if the user names it. */
    private void check(String parameter, Collection<String> ids, Collection<String> names)
            throws IOException, InterruptedException {
        List<Entrant> entrants = ids.stream().map(Entrant::of).toList();
        Duration limit =
                Duration.ofNanos(given.getTimeout().orElse(TimeValue.seconds(2)).convertTo(TimeUnit.NANOSECONDS));
        CrossCheck crossCheck = new CrossCheck(limit, step -> {});
        Set<String> solvers = new LinkedHashSet<>(ids);
        for (String name : names) {
            List<ClassCheck> checks = crossCheck.askEntrants(Map.of(BoardClass.parse(name), entrants));
            crossCheck.confirm(checks);
            ClassCheck check = checks.get(0);
            if (!check.faults().isEmpty()) {
                exit(1, String.join("\n", check.faults()));
            }
            System.out.println("# " + name + ": " + check.summary());
            for (Entrant entrant : entrants) {
                List<Board> solved = check.solvedBy(entrant);
                int tried = check.findings(entrant).size();
                handover.putBoards(name, entrant.id(), solved);
                String outcome = String.format(
                        Locale.ROOT, "%s: %s solved %,d of %,d boards", name, entrant.id(), solved.size(), tried);
                if (solved.isEmpty() && given.getParameter(parameter).hasValue()) {
                    throw new IllegalArgumentException(outcome + ", so it cannot be timed: "
                            + check.findings(entrant).get(0).detail());
                } else if (solved.size() < tried) {
                    solvers.remove(entrant.id());
                    System.out.println("# " + outcome + ". It is timed only if -p " + parameter
                            + " names it, and then only on those.");
                }
            }
        }
        if (!given.getParameter(parameter).hasValue()) {
            if (solvers.isEmpty()) {
                throw new IllegalArgumentException("no entrant solved all its boards; name one with -p " + parameter
                        + ", or allow more time with -to");
            }
            options.param(parameter, solvers.toArray(String[]::new));
        }
    }

    private boolean selects(Class<?> benchmark) {
        return given.getIncludes().isEmpty()
                || given.getIncludes().stream()
                        .anyMatch(include -> Pattern.compile(include)
                                .matcher(benchmark.getName() + ".solve")
                                .find());
    }
}
