package dev.archery.judge;

import dev.archery.Attempt;
import dev.archery.Contest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * Runs a solution under its language's driver. The two talk through files, so that nothing the solution prints or reads
 * can get in the way.
 *
 * <p>The driver's environment names them. {@code ARCHERY_CASES} has 11 bytes of hits for each input. The driver takes
 * the input {@code ARCHERY_FIRST} and every {@code ARCHERY_STEP}th after it, each with fresh state, and appends lines of
 * UTF-8 to {@code ARCHERY_REPLIES}:
 *
 * <pre>
 * ready                once, when the solution is loaded
 * list 0,2,2           it returned whole numbers
 * other TEXT           it returned something else
 * threw PLACE TEXT     it threw; PLACE is a line number, or 0
 * died STATUS          its process ended; 128 and more for a signal
 * missing SIGNATURE    there is no solution function
 * invalid TEXT         the file does not compile; tabs stand for line breaks
 * </pre>
 */
final class DriverRunner implements Runner {
    private final Program program;
    private final Workspace workspace;
    private final Path inputs;
    private final int total;

    DriverRunner(Program program, List<Contest> cases, Workspace workspace) throws IOException {
        this.program = program;
        this.workspace = workspace;
        total = cases.size();
        byte[] hits = new byte[total * 11];
        for (int i = 0; i < hits.length; i++) {
            hits[i] = (byte) cases.get(i / 11).hits(i % 11);
        }
        inputs = Files.write(workspace.file("cases"), hits);
    }

    @Override
    public Session open(int first, int step) throws IOException {
        return new DriverSession(first, step, Child.Output.DISCARDED);
    }

    @Override
    public Attempt alone(int index) throws IOException, InterruptedException {
        DriverSession session = new DriverSession(index, total, Child.Output.MERGED);
        Reply reply;
        try (session) {
            reply = session.next();
        }
        int line = reply instanceof Reply.Threw threw ? program.lineOf().find(threw.place()) : 0;
        return new Attempt(reply, line, session.child.output().head());
    }

    private final class DriverSession implements Session {
        private final Path replyFile = workspace.newFile();
        private final GrowingFile replies = new GrowingFile(replyFile);
        private final Child child;
        private boolean ready;
        private boolean open = true;

        DriverSession(int first, int step, Child.Output output) throws IOException {
            Map<String, String> environment = Map.of(
                    "ARCHERY_CASES", inputs.toString(),
                    "ARCHERY_REPLIES", replyFile.toString(),
                    "ARCHERY_FIRST", Integer.toString(first),
                    "ARCHERY_STEP", Integer.toString(step));
            child = workspace.start(program.command(), environment, output);
        }

        @Override
        public Reply next() throws IOException, InterruptedException {
            Watch watch = null;
            while (true) {
                // Asked first, so that a process's last line is read before its end is reported.
                boolean alive = child.isAlive();
                String line = replies.readLine();
                if ("ready".equals(line)) {
                    ready = true;
                    watch = null;
                } else if (line != null) {
                    open = ready;
                    return parse(line);
                } else {
                    Duration limit = ready
                            ? workspace.limits().call()
                            : workspace.limits().startUp();
                    watch = watch != null ? watch : new Watch(child, limit, workspace.limits());
                    Reply failure = alive ? watch.waitALittle() : Reply.ofExit(child.exitStatus());
                    if (failure != null) {
                        open = false;
                        child.close();
                        return failure;
                    }
                }
            }
        }

        private Reply parse(String line) {
            int space = line.indexOf(' ');
            String text = line.substring(space + 1);
            return switch (line.substring(0, Math.max(space, 0))) {
                case "list" -> Reply.ofList(text);
                case "threw" -> new Reply.Threw(text.split(" ", 2)[0], text.substring(text.indexOf(' ') + 1));
                case "died" -> Reply.ofExit(Integer.parseInt(text));
                case "missing" -> throw UnusableException.noSolution(program.file(), text);
                case "invalid" ->
                    throw UnusableException.compileError(
                            program.file(), text.replace('\t', '\n').replace("<file>", program.file()));
                default -> new Reply.Other(text);
            };
        }

        @Override
        public boolean isOpen() {
            return open;
        }

        @Override
        public void close() throws IOException {
            child.close();
            replies.close();
            Files.deleteIfExists(replyFile);
        }
    }
}
