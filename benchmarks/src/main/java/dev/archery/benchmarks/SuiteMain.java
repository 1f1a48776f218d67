package dev.archery.benchmarks;

import dev.archery.benchmarks.entrant.BoardCheck;
import dev.archery.benchmarks.entrant.ChildJvm;
import dev.archery.benchmarks.entrant.CrossCheck;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.jmh.JmhJson;
import dev.archery.benchmarks.jmh.JmhLock;
import dev.archery.benchmarks.jmh.Stopwatch;
import dev.archery.benchmarks.jmh.Timing;
import dev.archery.benchmarks.report.HtmlReport;
import dev.archery.benchmarks.report.Measurements;
import dev.archery.benchmarks.report.Origin;
import dev.archery.benchmarks.report.TextReport;
import dev.archery.benchmarks.workload.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.openjdk.jmh.results.RunResult;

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
            JmhLock.holdUntilExit();
            Origin origin = Origin.of(arguments);
            Measurements results = measure(SuitePlan.of(arguments), arguments.getOrDefault("json", List.of()));
            boolean agreed = results.faults().isEmpty();
            System.out.print(agreed ? TextReport.of(results) : String.join("\n", results.faults()) + "\n");
            for (String page : arguments.getOrDefault("report", List.of())) {
                Files.writeString(Path.of(page), HtmlReport.of(results, origin));
                System.err.println("Wrote " + page);
            }
            System.exit(agreed && results.failures().isEmpty() ? 0 : 1);
        } catch (IOException | IllegalArgumentException | IllegalStateException e) {
            System.err.println("error: " + e.getMessage());
            System.exit(2);
        }
    }

    private static Measurements measure(SuitePlan plan, List<String> json) throws IOException, InterruptedException {
        List<BoardCheck> checks = CrossCheck.run(plan.fields(), !plan.isSweep(), plan.limit(), System.err::println);
        Map<Board, Map<Entrant, Timing>> timings = new LinkedHashMap<>();
        Set<String> failures = new LinkedHashSet<>();
        if (checks.stream().allMatch(check -> check.faults().isEmpty())) {
            Map<Board, Map<Entrant, RunResult>> runs =
                    new Stopwatch(plan.forks(), System.err::println, failures::add).time(plan.toTime(checks));
            json.forEach(file -> JmhJson.write(runs.values(), Path.of(file)));
            runs.forEach((board, row) -> {
                Map<Entrant, Timing> own = new LinkedHashMap<>();
                row.forEach((entrant, run) -> own.put(entrant, Timing.of(run)));
                timings.put(board, own);
            });
        }
        return new Measurements(checks, timings, List.copyOf(failures), plan.isSweep());
    }
}
