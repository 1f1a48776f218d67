package dev.archery.benchmarks.entrant;

import dev.archery.benchmarks.entrant.Probe.Answer;
import dev.archery.benchmarks.entrant.Probe.Result;
import dev.archery.benchmarks.entrant.Probe.Status;
import dev.archery.benchmarks.workload.Board;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What every solver answers on every big board, before anything is timed. */
public record CrossCheck(Map<Board, Map<Entrant, Result>> results) {
    public static CrossCheck run(List<Entrant> solvers, List<Board> boards, Duration limit, Consumer<Entrant> onBegin)
            throws IOException, InterruptedException {
        Map<Board, Map<Entrant, Result>> results = new LinkedHashMap<>();
        boards.forEach(board -> results.put(board, new LinkedHashMap<>()));
        for (Entrant solver : solvers) {
            onBegin.accept(solver);
            Map<Board, Result> probed = Probe.run(solver, boards, limit);
            results.forEach((board, row) -> row.put(solver, probed.get(board)));
        }
        return new CrossCheck(results);
    }

    public List<Entrant> finishers(Board board) {
        return results.getOrDefault(board, Map.of()).entrySet().stream()
                .filter(entry -> entry.getValue().status() == Status.SOLVED)
                .map(Map.Entry::getKey)
                .toList();
    }

    public boolean refuses(Entrant entrant, Board board) {
        Result result = results.getOrDefault(board, Map.of()).get(entrant);
        return result != null && result.status() == Status.REFUSED;
    }

    /** Returns, for each solver that has any, the boards that it takes but did not finish. */
    public Map<String, List<String>> unfinished() {
        Map<String, List<String>> boards = new LinkedHashMap<>();
        results.forEach((board, row) -> row.forEach((solver, result) -> {
            if (result.status() == Status.UNFINISHED) {
                boards.computeIfAbsent(solver.name(), name -> new ArrayList<>())
                        .add(board.name() + " (" + result.detail() + ")");
            }
        }));
        return boards;
    }

    public List<String> disagreements() {
        List<String> found = new ArrayList<>();
        results.forEach((board, row) -> compare(board, row, found));
        return found;
    }

    /** Strategies must agree on every arrow; a peer, which has no tie-break, on the optimum. */
    private static void compare(Board board, Map<Entrant, Result> row, List<String> found) {
        Map.Entry<Entrant, Result> first = null;
        for (Map.Entry<Entrant, Result> entry : row.entrySet()) {
            String who = board.name() + ": " + entry.getKey().name();
            Result result = entry.getValue();
            if (result.status() == Status.THREW) {
                found.add(who + " " + result.detail());
            }
            if (result.status() != Status.SOLVED) {
                continue;
            }
            first = first == null ? entry : first;
            List<Long> profits = profits(result);
            if (board.publishedOptimum().stream().anyMatch(optimum -> optimum != profits.get(0))) {
                found.add(who + " found " + profits + ", but the published optimum is "
                        + board.publishedOptimum().getAsLong());
            } else if (!profits.equals(profits(first.getValue()))) {
                found.add(who + " found " + profits + ", but " + first.getKey().name() + " found "
                        + profits(first.getValue()));
            } else if (!entry.getKey().isPeer() && !result.equals(first.getValue())) {
                found.add(who + " and " + first.getKey().name() + " break a tie differently");
            }
        }
    }

    private static List<Long> profits(Result result) {
        return result.answers().stream().map(Answer::profit).toList();
    }
}
