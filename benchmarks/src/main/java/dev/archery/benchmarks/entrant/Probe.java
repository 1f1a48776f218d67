package dev.archery.benchmarks.entrant;

import dev.archery.benchmarks.entrant.Finding.Status;
import dev.archery.benchmarks.workload.Board;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Has one entrant try boards in a child process, so that hanging or aborting costs only one board. */
final class Probe {
    /** The id of the testkit's reference, which is no entrant. */
    static final String REFERENCE = "plain-reference";

    enum Purpose {
        ENTRANT,
        WITNESS,
        PARTIAL_CHECK
    }

    private static final List<String> OPTIONS = List.of(
            ChildJvm.DEFAULT_HEAP,
            ChildJvm.FULL_HEAP_AT_START,
            ChildJvm.PRE_TOUCH,
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-UsePerfData");

    private Probe() {}

    static Map<Board, Finding> run(Entrant entrant, Purpose purpose, List<Board> boards, Duration limit)
            throws IOException, InterruptedException {
        Map<Board, Finding> findings = new HashMap<>();
        while (findings.size() < boards.size()) {
            List<Board> pending = boards.stream()
                    .filter(board -> !findings.containsKey(board))
                    .toList();
            List<String> arguments = new ArrayList<>(List.of(purpose.name(), entrant.id(), limit.toString()));
            pending.forEach(board -> arguments.add(board.spec()));
            Process child = ChildJvm.of(OPTIONS, entrant.classPath(), ProbeMain.class, arguments)
                    .redirectErrorStream(true)
                    .start();
            Iterator<Board> next = pending.iterator();
            String lastWords = "";
            try (BufferedReader output = child.inputReader()) {
                for (String line = output.readLine(); line != null; line = output.readLine()) {
                    if (line.startsWith(ProbeMain.MARK)) {
                        findings.put(next.next(), decode(line.substring(ProbeMain.MARK.length())));
                    } else if (!line.isBlank() && !line.startsWith("\t")) {
                        lastWords = ": " + line;
                    }
                }
            }
            int status = child.waitFor();
            if (next.hasNext() && (status != 0 || !findings.containsKey(pending.get(0)))) {
                findings.put(
                        next.next(),
                        Finding.of(Status.UNFINISHED, "its process ended with status " + status + lastWords));
            }
        }
        return findings;
    }

    private static Finding decode(String text) throws IOException {
        try (ObjectInputStream in = new ObjectInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(text)))) {
            return (Finding) in.readObject();
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }
}
