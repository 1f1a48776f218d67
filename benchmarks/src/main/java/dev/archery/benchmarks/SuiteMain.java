package dev.archery.benchmarks;

import dev.archery.benchmarks.entrant.ChildJvm;
import dev.archery.benchmarks.entrant.ClassCheck;
import dev.archery.benchmarks.entrant.CrossCheck;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.jmh.JmhJson;
import dev.archery.benchmarks.jmh.JmhLock;
import dev.archery.benchmarks.jmh.Stopwatch;
import dev.archery.benchmarks.jmh.Timing;
import dev.archery.benchmarks.report.ClassResult;
import dev.archery.benchmarks.report.HtmlReport;
import dev.archery.benchmarks.report.Measurements;
import dev.archery.benchmarks.report.Origin;
import dev.archery.benchmarks.report.TextReport;
import dev.archery.benchmarks.workload.BoardClass;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What {@code archery bench} starts. Each argument is one of that command's options, as {@code name=value}. */
public final class SuiteMain {
    /** One trial is noisy, so a sweep times only the classes that seem slower in each of this many. */
    private static final int SWEEP_TRIALS = 3;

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
            Origin origin = Origin.of(arguments);
            Measurements results;
            Closeable lock = JmhLock.acquire();
            try (lock) {
                System.setProperty(JmhLock.IGNORE, "true");
                results = measure(SuitePlan.of(arguments), arguments.getOrDefault("json", List.of()));
            }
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
        CrossCheck crossCheck = new CrossCheck(plan.limit(), System.err::println);
        Map<BoardClass, ClassCheck> latest = new LinkedHashMap<>();
        Map<BoardClass, List<Entrant>> fields = new LinkedHashMap<>(plan.fields());
        for (int trial = 0; trial < (plan.isSweep() ? SWEEP_TRIALS : 1); trial++) {
            for (ClassCheck check : crossCheck.askEntrants(fields)) {
                latest.put(check.boardClass(), check);
                if (!plan.isWorthTiming(check) || !check.faults().isEmpty()) {
                    fields.remove(check.boardClass());
                }
            }
        }
        List<ClassCheck> checks = List.copyOf(latest.values());
        List<ClassCheck> toTime = checks.stream()
                .filter(check -> fields.containsKey(check.boardClass()))
                .toList();
        crossCheck.confirm(toTime);
        if (checks.stream().anyMatch(check -> !check.faults().isEmpty())) {
            return new Measurements(checks, List.of(), List.of(), plan.isSweep());
        }
        Stopwatch stopwatch = new Stopwatch(plan.forks(), plan.limit(), System.err::println);
        List<Map<Entrant, Timing>> timings = stopwatch.time(toTime);
        json.forEach(file -> JmhJson.write(stopwatch.runs(), Path.of(file)));
        List<ClassResult> results = IntStream.range(0, toTime.size())
                .mapToObj(index -> new ClassResult(toTime.get(index), timings.get(index)))
                .toList();
        return new Measurements(checks, results, stopwatch.failures(), plan.isSweep());
    }
}
