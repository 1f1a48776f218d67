package dev.archery.judge;

import dev.archery.Attempt;
import dev.archery.Contest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs a shell command once for each input, which gets {@code n} on one line and the hits on the next. */
final class CommandRunner implements Runner {
    private static final int NOT_EXECUTABLE = 126;
    private static final int NOT_FOUND = 127;

    private final String command;
    private final List<Contest> cases;
    private final Workspace workspace;

    CommandRunner(String command, List<Contest> cases, Workspace workspace) {
        this.command = command;
        this.cases = cases;
        this.workspace = workspace;
    }

    @Override
    public Session open(int first, int step) {
        return new Session() {
            private int index = first - step;

            @Override
            public Reply next() throws IOException, InterruptedException {
                index += step;
                return alone(index).reply();
            }

            @Override
            public boolean isOpen() {
                return true;
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public Attempt alone(int index) throws IOException, InterruptedException {
        Contest contest = cases.get(index);
        String hits = IntStream.range(0, contest.rings())
                .mapToObj(ring -> Long.toString(contest.hits(ring)))
                .collect(Collectors.joining(" "));
        Path input = Files.writeString(workspace.newFile(), contest.arrows() + "\n" + hits + "\n");
        Child child = workspace.startShell(command, input);
        Reply reply;
        try (child) {
            reply = new Watch(child, workspace.limits().call(), workspace.limits()).waitForTheEnd();
        }
        Files.delete(input);
        String printed = child.output().head() + child.errors().head();
        if (reply == null) {
            int status = child.exitStatus();
            if (status == NOT_EXECUTABLE || status == NOT_FOUND) {
                throw new UnusableException("the command cannot be run; check its name and path\n" + printed.strip());
            }
            reply = status == 0 ? parse(child.output().lastLine()) : Reply.ofExit(status);
        }
        return new Attempt(reply, 0, printed);
    }

    /** Takes any brackets, commas and spacing, but nothing else: a lenient reading would pass wrong answers. */
    static Reply parse(String line) {
        String list = line.replaceAll("[\\[\\](){}<>,;\\s]+", " ").strip();
        if (!line.isBlank() && list.matches("[-0-9 ]*") && !list.matches(".*([0-9-]-|-( |$)).*")) {
            return Reply.ofList(list.replace(' ', ','));
        }
        String start = line.length() > 80 ? line.substring(0, 80) + "..." : line;
        return new Reply.Other(line.isBlank() ? "no output" : "the last line '" + start + "'");
    }
}
