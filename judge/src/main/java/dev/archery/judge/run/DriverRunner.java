package dev.archery.judge.run;

import dev.archery.Contest;
import dev.archery.judge.verdict.Reply;
import dev.archery.judge.verdict.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/**
 * Runs a solution under its language's driver. The two talk through files, so that nothing the solution prints or reads
 * can get in the way, and the solution sees no argument.
 *
 * <p>The driver's environment names the files. {@code ARCHERY_CASES} has 11 bytes of hits for each input. The driver
 * takes the inputs from {@code ARCHERY_FIRST} on, each with fresh state. If there is just one in all, what the solution
 * prints is wanted. {@code ARCHERY_MEMORY} is the limit in bytes. The driver appends the lines of
 * {@link DriverSession} to {@code ARCHERY_REPLIES}, in UTF-8.
 */
public record DriverRunner(Program program, Workspace workspace) implements Runner {
    private static final int RINGS = 11;

    @Override
    public Session open(List<Contest> inputs) throws IOException {
        return open(inputs, Child.DISCARDED);
    }

    @Override
    public Trial alone(Contest input, int bytesKept) throws IOException, InterruptedException {
        DriverSession<ChildDriver> session = open(List.of(input), bytesKept);
        Reply reply;
        try (session) {
            reply = session.next();
        }
        Capture output = session.driver().child().output();
        return new Trial(
                program.explainer().explain(reply, output.tail()),
                output.head(),
                output.isCutShort(),
                session.isLoaded());
    }

    private DriverSession<ChildDriver> open(List<Contest> inputs, int bytesKept) throws IOException {
        return new DriverSession<>(new Exchange(inputs, bytesKept), program.file(), program.tool());
    }

    /** Returns the contents of {@code ARCHERY_CASES}. */
    public static byte[] hitsOf(List<Contest> inputs) {
        byte[] hits = new byte[inputs.size() * RINGS];
        int length = 0;
        for (Contest input : inputs) {
            for (int ring = 0; ring < RINGS; ring++) {
                hits[length++] = (byte) input.hits(ring);
            }
        }
        return hits;
    }

    /** The two files, which all drivers of a session use in turn. */
    private final class Exchange implements DriverSession.Starter<ChildDriver> {
        private final Path cases = workspace.newFile();
        private final Path replyFile = workspace.newFile();
        private final GrowingFile replies = new GrowingFile(replyFile);
        private final int bytesKept;

        Exchange(List<Contest> inputs, int bytesKept) throws IOException {
            this.bytesKept = bytesKept;
            Files.write(cases, hitsOf(inputs));
        }

        /** The names are relative, since not every language can open a path with Korean letters in it. */
        @Override
        public ChildDriver start(int first) throws IOException {
            replies.skipAll();
            Map<String, String> environment = new HashMap<>(program.environment());
            environment.put("ARCHERY_CASES", cases.getFileName().toString());
            environment.put("ARCHERY_REPLIES", replyFile.getFileName().toString());
            environment.put("ARCHERY_FIRST", Integer.toString(first));
            environment.put("ARCHERY_MEMORY", Long.toString(workspace.limits().memoryBytes()));
            return new ChildDriver(
                    workspace.start(program.command(), environment, bytesKept), replies, workspace.limits());
        }

        @Override
        public void close() throws IOException {
            replies.close();
            // Windows may hold a file for a moment after its process has ended. The workspace deletes what is left.
            FileUtils.deleteQuietly(replyFile.toFile());
            FileUtils.deleteQuietly(cases.toFile());
        }
    }

    private record ChildDriver(Child child, GrowingFile replies, Limits limits) implements Driver {
        @Override
        public Event listen(boolean isLoaded) throws IOException, InterruptedException {
            Watch watch = null;
            while (true) {
                // Asked first, so that a process's last line is read before its end is reported.
                boolean isAlive = child.isAlive();
                String line = replies.readLine();
                if (line != null) {
                    return new Line(line, watch == null ? 0 : watch.microsWaited());
                }
                watch = watch != null ? watch : new Watch(child, isLoaded ? limits.call() : limits.startUp(), limits);
                Reply failure = isAlive ? watch.waitALittle() : Reply.ofExit(child.exitStatus());
                if (failure != null) {
                    return new End(failure);
                }
            }
        }

        @Override
        public void stop() throws IOException {
            child.close();
        }
    }
}
