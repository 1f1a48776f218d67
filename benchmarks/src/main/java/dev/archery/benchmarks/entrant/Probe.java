package dev.archery.benchmarks.entrant;

import dev.archery.benchmarks.workload.Board;
import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Has one solver answer each board once in a child process, so that hanging or aborting costs only that board. */
public final class Probe {
    public enum Status {
        SOLVED,
        REFUSED,
        UNFINISHED,
        THREW
    }

    /** The profit of one instance's answer, and a digest of its shots. */
    public record Answer(long profit, long digest) {}

    public record Result(Status status, String detail, List<Answer> answers) {}

    private static final Duration START_UP = Duration.ofMinutes(1);
    private static final String ABORTED = "aborted";

    private final Entrant solver;
    private final Duration limit;
    private final Map<Board, Result> results = new HashMap<>();

    private Probe(Entrant solver, Duration limit) {
        this.solver = solver;
        this.limit = limit;
    }

    /** The limit is for one instance. Larger boards of a family are not tried after one that was not finished. */
    public static Map<Board, Result> run(Entrant solver, List<Board> boards, Duration limit)
            throws IOException, InterruptedException {
        Probe probe = new Probe(solver, limit);
        Deque<Board> pending = new ArrayDeque<>(boards);
        while (!pending.isEmpty()) {
            probe.runUntilAFailure(pending);
        }
        return probe.results;
    }

    private void runUntilAFailure(Deque<Board> pending) throws IOException, InterruptedException {
        Process child = start(pending);
        try {
            BlockingQueue<String> lines = linesOf(child);
            while (!pending.isEmpty()) {
                Board board = pending.remove();
                Result result = read(board, lines);
                results.put(board, result);
                if (result.status() == Status.UNFINISHED || result.status() == Status.THREW) {
                    skipLarger(board, pending);
                    return;
                }
            }
        } finally {
            child.destroyForcibly().waitFor();
        }
    }

    private void skipLarger(Board failed, Deque<Board> pending) {
        for (Board board : List.copyOf(pending)) {
            if (board instanceof Board.Generated
                    && board.family().equals(failed.family())
                    && board.rings() > failed.rings()) {
                pending.remove(board);
                results.put(board, new Result(Status.UNFINISHED, "not tried after a smaller one", List.of()));
            }
        }
    }

    private Result read(Board board, BlockingQueue<String> lines) throws InterruptedException {
        List<Answer> answers = new ArrayList<>();
        for (int index = 0; index < board.instances(); index++) {
            String line = lines.poll(START_UP.toMillis(), TimeUnit.MILLISECONDS);
            if (ProbeMain.STARTED.equals(line)) {
                line = lines.poll(limit.toMillis(), TimeUnit.MILLISECONDS);
            }
            if (line == null) {
                return new Result(Status.UNFINISHED, "over " + limit.toMillis() + " ms", List.of());
            } else if (line.equals(ABORTED) || line.startsWith(ProbeMain.GAVE_UP)) {
                return new Result(Status.UNFINISHED, line, List.of());
            } else if (line.startsWith(ProbeMain.THREW)) {
                return new Result(Status.THREW, line, List.of());
            } else if (!line.equals(ProbeMain.REFUSED)) {
                String[] fields = line.split(" ", 2);
                answers.add(new Answer(Long.parseLong(fields[0]), Long.parseLong(fields[1])));
            }
        }
        return answers.size() == board.instances()
                ? new Result(Status.SOLVED, "", answers)
                : new Result(Status.REFUSED, "", List.of());
    }

    private Process start(Deque<Board> boards) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(solver.id()));
        boards.forEach(board -> arguments.addAll(List.of(board.spec(), Integer.toString(board.instances()))));
        List<String> options = List.of("-Xmx512m", "-XX:+SuppressFatalErrorMessage", "-XX:-UsePerfData");
        return ChildJvm.of(options, solver.classPath(), ProbeMain.class, arguments)
                .redirectErrorStream(true)
                .start();
    }

    private static BlockingQueue<String> linesOf(Process child) {
        BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        Thread reader = new Thread(() -> {
            try (BufferedReader output = child.inputReader()) {
                for (String line = output.readLine(); line != null; line = output.readLine()) {
                    if (line.startsWith(ProbeMain.MARK)) {
                        lines.add(line.substring(ProbeMain.MARK.length()));
                    }
                }
            } catch (IOException e) {
                // Ending the child closes the stream under the reader. Either way no more lines will come.
            }
            lines.add(ABORTED);
        });
        reader.setDaemon(true);
        reader.start();
        return lines;
    }
}
