package dev.archery.web;

import dev.archery.Contest;
import dev.archery.judge.language.Source;
import dev.archery.judge.run.Driver;
import dev.archery.judge.run.DriverRunner;
import dev.archery.judge.run.DriverSession;
import dev.archery.judge.run.Limits;
import dev.archery.judge.run.Runner;
import dev.archery.judge.text.Text;
import dev.archery.judge.text.UnusableException;
import dev.archery.judge.text.UnusableException.CodeException;
import dev.archery.judge.verdict.Reply;
import dev.archery.judge.verdict.Trial;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs a solution in the browser's workers, as {@link DriverRunner} does in processes. */
record WorkerRunner(Host host, Source source) implements Runner {
    /** Listing all inputs at once would hold up the Stop button for seconds. */
    private static final int MOST_INPUTS_OF_A_WORKER = 20_000;

    @Override
    public Session open(List<Contest> inputs) throws IOException {
        return open(inputs, 0);
    }

    @Override
    public Trial alone(Contest input, int bytesKept) throws IOException, InterruptedException {
        try (DriverSession<WorkerDriver> session = open(List.of(input), bytesKept)) {
            Reply reply = session.next();
            String printed = session.driver().worker.printed();
            boolean isCutShort = printed.length() > bytesKept;
            return new Trial(
                    reply, isCutShort ? printed.substring(0, bytesKept) : printed, isCutShort, session.isLoaded());
        }
    }

    private DriverSession<WorkerDriver> open(List<Contest> inputs, int charsKept) throws IOException {
        return new DriverSession<>(
                first -> new WorkerDriver(
                        inputs.subList(first, Math.min(inputs.size(), first + MOST_INPUTS_OF_A_WORKER)), charsKept),
                source.name(),
                host.tool());
    }

    private static CodeException syntaxError(String report) {
        Matcher parts = Pattern.compile("<file>:([1-9]\\d*)?\\S* (?:SyntaxError: )?([^\\t]*)")
                .matcher(report);
        String cause = parts.lookingAt() ? parts.group(2) : report;
        int line = parts.lookingAt() && parts.group(1) != null ? Integer.parseInt(parts.group(1)) : 0;
        return new CodeException(line, line > 0 ? "page-syntax-at" : "page-syntax", cause, line);
    }

    private final class WorkerDriver implements Driver {
        private final Host.Worker worker;
        private int unanswered;

        WorkerDriver(List<Contest> inputs, int charsKept) {
            worker = host.start(source.text(), DriverRunner.hitsOf(inputs), charsKept);
            unanswered = inputs.size();
        }

        @Override
        public Event listen(boolean isLoaded) throws InterruptedException {
            Duration limit = isLoaded ? Limits.STANDARD.call() : Limits.STANDARD.startUp();
            String line = unanswered == 0 ? "bye" : worker.poll();
            if (line == null) {
                worker.pause((int) limit.toMillis()).await();
                line = worker.poll();
            }
            if (host.isStopped()) {
                throw new InterruptedException();
            } else if (line == null) {
                return new End(
                        new Reply.TimedOut(Text.of("timeout.time", limit.toSeconds()), 1_000 * limit.toMillis()));
            }
            String text = line.substring(line.indexOf(' ') + 1);
            if (line.startsWith("needs ")) {
                throw new UnusableException("page-module", text);
            } else if (line.startsWith("missing ")) {
                throw new CodeException(0, "page-no-solution", text);
            } else if (line.startsWith("invalid ")) {
                throw syntaxError(text);
            } else if (line.startsWith("exit ")) {
                return new End(new Reply.Crashed(Text.of("crash.exit", Integer.parseInt(text))));
            } else if (line.startsWith("fatal ")) {
                return new End(new Reply.Crashed(Text.of("page.fatal", text)));
            }
            unanswered -= line.equals("ready") ? 0 : 1;
            return new Line(line, 0);
        }

        @Override
        public void stop() {
            worker.stop();
        }
    }
}
