package dev.archery.judge.run;

import dev.archery.Contest;
import dev.archery.judge.text.Text;
import dev.archery.judge.text.UnusableException;
import dev.archery.judge.text.UnusableException.CompileException;
import dev.archery.judge.verdict.Reply;
import dev.archery.judge.verdict.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.apache.commons.io.FileUtils;

/**
 * Runs a solution under its language's driver. The two talk through files, so that nothing the solution prints or reads
 * can get in the way, and the solution sees no argument.
 *
 * <p>The driver's environment names the files. {@code ARCHERY_CASES} has 11 bytes of hits for each input. The driver
 * takes the inputs from {@code ARCHERY_FIRST} on, each with fresh state. If there is just one in all, what the solution
 * prints is wanted. {@code ARCHERY_MEMORY} is the limit in bytes. The driver appends lines of UTF-8 to {@code
 * ARCHERY_REPLIES}:
 *
 * <pre>
 * ready                once, when the solution is loaded
 * list MICROS 0,2,2    it returned whole numbers, after so many microseconds
 * other TEXT           it returned something else
 * holds TEXT           it returned a list that holds something else
 * threw PLACE TEXT     it threw; PLACE is a line number, or 0
 * died STATUS          its process ended; 128 and more for a signal
 * bye                  the driver stops here; one that cannot renew the state says so after its first input
 * missing SIGNATURE    there is no solution function
 * needs MODULE         the solution imports what is not installed
 * invalid TEXT         the file does not compile; tabs stand for line breaks
 * </pre>
 */
public record DriverRunner(Program program, Workspace workspace) implements Runner {
    private static final int RINGS = 11;

    @Override
    public Session open(List<Contest> inputs) throws IOException {
        return new Driven(inputs, Child.DISCARDED);
    }

    @Override
    public Trial alone(Contest input, int bytesKept) throws IOException, InterruptedException {
        Driven session = new Driven(List.of(input), bytesKept);
        Reply reply;
        try (session) {
            reply = session.next();
        }
        Capture output = session.child.output();
        return new Trial(
                program.explainer().explain(reply, output.tail()), output.head(), output.isCutShort(), session.ready);
    }

    private final class Driven implements Session {
        private final Path cases = workspace.newFile();
        private final Path replyFile = workspace.newFile();
        private final GrowingFile replies = new GrowingFile(replyFile);
        private final int bytesKept;
        private Child child;
        private int first;
        private int next;
        private boolean ready;
        private boolean lost;

        Driven(List<Contest> inputs, int bytesKept) throws IOException {
            this.bytesKept = bytesKept;
            byte[] hits = new byte[inputs.size() * RINGS];
            int length = 0;
            for (Contest input : inputs) {
                for (int ring = 0; ring < RINGS; ring++) {
                    hits[length++] = (byte) input.hits(ring);
                }
            }
            Files.write(cases, hits);
            child = start();
        }

        /** The names are relative, since not every language can open a path with Korean letters in it. */
        private Child start() throws IOException {
            Map<String, String> environment = new HashMap<>(program.environment());
            environment.put("ARCHERY_CASES", cases.getFileName().toString());
            environment.put("ARCHERY_REPLIES", replyFile.getFileName().toString());
            environment.put("ARCHERY_FIRST", Integer.toString(next));
            environment.put("ARCHERY_MEMORY", Long.toString(workspace.limits().memoryBytes()));
            return workspace.start(program.command(), environment, bytesKept);
        }

        private void restart() throws IOException {
            child.close();
            replies.skipAll();
            child = start();
            first = next;
            ready = false;
            lost = false;
        }

        @Override
        public Reply next() throws IOException, InterruptedException {
            if (lost) {
                restart();
            }
            Reply reply = await();
            next++;
            return reply;
        }

        private Reply await() throws IOException, InterruptedException {
            Watch watch = null;
            while (true) {
                // Asked first, so that a process's last line is read before its end is reported.
                boolean alive = child.isAlive();
                String line = replies.readLine();
                if ("ready".equals(line)) {
                    ready = true;
                    watch = null;
                } else if ("bye".equals(line)) {
                    restart();
                    watch = null;
                } else if (line != null) {
                    lost = !ready;
                    return parse(line, watch == null ? micros -> micros : watch::ownMicros);
                } else {
                    Limits limits = workspace.limits();
                    watch = watch != null ? watch : new Watch(child, ready ? limits.call() : limits.startUp(), limits);
                    Reply failure = alive ? watch.waitALittle() : Reply.ofExit(child.exitStatus());
                    if (failure != null) {
                        lost = true;
                        child.close();
                        return failure;
                    }
                }
            }
        }

        private Reply parse(String line, LongUnaryOperator ownTime) {
            int space = line.indexOf(' ');
            String text = line.substring(space + 1);
            int second = text.indexOf(' ');
            return switch (line.substring(0, Math.max(space, 0))) {
                case "list" ->
                    Reply.ofList(text.substring(second + 1), ownTime.applyAsLong(Long.parseLong(text, 0, second, 10)));
                case "holds" -> new Reply.Other(Text.of("other.holds", text));
                case "threw" -> new Reply.Threw(text.substring(0, second), text.substring(second + 1));
                case "died" -> Reply.ofExit(Integer.parseInt(text));
                case "missing" -> throw new UnusableException("no-solution", program.file(), text);
                case "needs" -> throw new UnusableException("module", program.file(), text, program.tool());
                case "invalid" ->
                    throw new CompileException(
                            program.file(),
                            program.tool(),
                            text.replace('\t', '\n').replace("<file>", program.file()));
                default -> new Reply.Other(Text.of("verbatim", text));
            };
        }

        @Override
        public int predecessors() {
            return next - 1 - first;
        }

        @Override
        public void close() throws IOException {
            child.close();
            replies.close();
            // Windows may hold a file for a moment after its process has ended. The workspace deletes what is left.
            FileUtils.deleteQuietly(replyFile.toFile());
            FileUtils.deleteQuietly(cases.toFile());
        }
    }
}
