package dev.archery.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** What {@code archery bench} starts, with the arguments {@code quick|full REPORT [FOLDER]}. */
public final class SuiteMain {
    private SuiteMain() {}

    public static void main(String[] args) throws InterruptedException {
        System.setProperty("java.awt.headless", "true");
        ChildJvm.endAllOnExit();
        try {
            ChildJvm.restartIfJmhWouldWarn(SuiteMain.class, args);
            boolean quick = args[0].equals("quick");
            List<Board> boards = new ArrayList<>(Board.generated(quick));
            if (args.length > 2) {
                boards.addAll(PisingerFile.readAll(Path.of(args[2])));
            }
            System.exit(report(measure(boards, quick), Path.of(args[1])));
        } catch (IOException | RunnerException | IllegalArgumentException | IllegalStateException e) {
            System.err.println("error: " + e.getMessage());
            System.exit(2);
        }
    }

    private static Results measure(List<Board> boards, boolean quick)
            throws IOException, InterruptedException, RunnerException {
        System.err.println("Cross-checking the entrants");
        Map<String, ClassicEntrant> entrants = ClassicEntrant.all();
        List<String> disagreements = new ArrayList<>(ClassicWorkload.disagreements(entrants));
        CrossCheck check = CrossCheck.run(
                Solver.all(), disagreements.isEmpty() ? boards : List.of(), Duration.ofSeconds(quick ? 1 : 2));
        disagreements.addAll(check.disagreements());
        if (!disagreements.isEmpty()) {
            return new Results(disagreements, check, List.of(), Map.of());
        }

        Stopwatch stopwatch = new Stopwatch(quick);
        System.err.println("Timing the classic board");
        List<Timing> classic = stopwatch.classic(entrants.keySet());
        Map<Board, List<Timing>> timings = new LinkedHashMap<>();
        for (Board board : boards) {
            System.err.println("Timing " + board.name() + " (" + (timings.size() + 1) + " of " + boards.size() + ")");
            timings.put(board, stopwatch.board(board, check.finishers(board)));
        }
        return new Results(disagreements, check, classic, timings);
    }

    private static int report(Results results, Path page) throws IOException {
        results.disagreements().forEach(System.out::println);
        if (results.disagreements().isEmpty()) {
            System.out.print(TextReport.of(results));
        }
        Files.writeString(page, HtmlReport.of(results));
        System.err.println("Wrote " + page);
        return results.disagreements().isEmpty() ? 0 : 1;
    }
}
