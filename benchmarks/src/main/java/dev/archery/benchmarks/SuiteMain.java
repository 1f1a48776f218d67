package dev.archery.benchmarks;

import dev.archery.benchmarks.entrant.BoardEntrant;
import dev.archery.benchmarks.entrant.ChildJvm;
import dev.archery.benchmarks.entrant.ClassicCheck;
import dev.archery.benchmarks.entrant.CrossCheck;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.jmh.Countdown;
import dev.archery.benchmarks.jmh.Stopwatch;
import dev.archery.benchmarks.jmh.Timing;
import dev.archery.benchmarks.report.HtmlReport;
import dev.archery.benchmarks.report.Measurements;
import dev.archery.benchmarks.report.Origin;
import dev.archery.benchmarks.report.TextReport;
import dev.archery.benchmarks.workload.Board;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What {@code archery bench} starts. Each argument is one of that command's options, as {@code name=value}. */
public final class SuiteMain {
    private SuiteMain() {}

    public static void main(String[] args) throws InterruptedException {
        System.setProperty("java.awt.headless", "true");
        ChildJvm.endAllOnExit();
        Map<String, List<String>> arguments = Arrays.stream(args)
                .map(argument -> argument.split("=", 2))
                .collect(Collectors.groupingBy(
                        pair -> pair[0], Collectors.mapping(pair -> pair[1], Collectors.toList())));
        try {
            ChildJvm.restartIfJmhWouldWarn(SuiteMain.class, args);
            Origin origin = origin(arguments);
            Measurements results = measure(SuitePlan.of(arguments));
            boolean agreed = results.disagreements().isEmpty();
            results.disagreements().forEach(System.out::println);
            if (agreed) {
                System.out.print(TextReport.of(results));
                arguments.getOrDefault("json", List.of()).forEach(file -> results.writeInJmhsFormat(Path.of(file)));
            }
            for (String page : arguments.getOrDefault("report", List.of())) {
                Files.writeString(Path.of(page), HtmlReport.of(results, origin));
                System.err.println("Wrote " + page);
            }
            System.exit(agreed ? 0 : 1);
        } catch (IOException | IllegalArgumentException | IllegalStateException e) {
            System.err.println("error: " + e.getMessage());
            System.exit(2);
        }
    }

    private static Origin origin(Map<String, List<String>> arguments) throws IOException {
        return Origin.of(
                Instant.now(),
                String.join(" ", arguments.getOrDefault("command", List.of())),
                Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getProperty("java.class.path"))
                        .map(Path::of)
                        .toList(),
                arguments.getOrDefault("against", List.of()).stream()
                        .map(Path::of)
                        .toList());
    }

    private static Measurements measure(SuitePlan plan) throws IOException, InterruptedException {
        System.err.println("Cross-checking the entrants");
        List<String> disagreements = new ArrayList<>(ClassicCheck.disagreements(plan.classic().stream()
                .filter(entrant -> !entrant.isEarlier())
                .map(Entrant::id)
                .toList()));
        // A strategy that is timed alone still needs another to agree with.
        Set<Entrant> checked = new LinkedHashSet<>(List.of(Entrant.of(BoardEntrant.AUTO, false)));
        checked.addAll(plan.entrants());
        List<Entrant> order = List.copyOf(checked);
        CrossCheck check = CrossCheck.run(
                order,
                disagreements.isEmpty() ? plan.boards() : List.of(),
                plan.limit(),
                entrant -> System.err.println("Cross-checking " + (order.indexOf(entrant) + 1) + " of " + order.size()
                        + ": " + entrant.name()));
        disagreements.addAll(check.disagreements());
        if (!disagreements.isEmpty()) {
            return new Measurements(disagreements, check, List.of(), List.of(), Map.of(), plan.isSweep());
        }
        Map<Board, List<Entrant>> fields = new LinkedHashMap<>();
        plan.boards()
                .forEach(board -> fields.put(
                        board,
                        check.finishers(board).stream()
                                .filter(plan.entrants()::contains)
                                .toList()));
        Stopwatch stopwatch = plan.stopwatch();
        Countdown countdown = new Countdown(
                stopwatch.plannedMillis(List.of(plan.classic())) + stopwatch.plannedMillis(fields.values()),
                () -> System.nanoTime() / 1_000_000,
                System.err::println);
        List<Timing> classic = plan.classic().isEmpty() ? List.of() : stopwatch.classic(plan.classic(), countdown);
        return new Measurements(
                disagreements, check, plan.entrants(), classic, stopwatch.boards(fields, countdown), plan.isSweep());
    }
}
