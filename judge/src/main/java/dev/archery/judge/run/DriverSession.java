package dev.archery.judge.run;

import dev.archery.judge.text.Text;
import dev.archery.judge.text.UnusableException;
import dev.archery.judge.text.UnusableException.CompileException;
import dev.archery.judge.verdict.Reply;
import java.io.IOException;

/**
 * Reads a driver's replies, and starts another driver when one ends. The protocol has these lines:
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
public final class DriverSession<D extends Driver> implements Runner.Session {
    /** Has the solution and the inputs. */
    @FunctionalInterface
    public interface Starter<D> {
        /** Starts a driver on the inputs from an index on. */
        D start(int first) throws IOException;

        default void close() throws IOException {}
    }

    private final Starter<D> starter;
    private final String file;
    private final String tool;
    private D driver;
    private int first;
    private int next;
    private boolean isLoaded;
    private boolean isLost;

    /** Takes the names of the solution's file and of its compiler or interpreter, for messages. */
    public DriverSession(Starter<D> starter, String file, String tool) throws IOException {
        this.starter = starter;
        this.file = file;
        this.tool = tool;
        driver = starter.start(0);
    }

    /** Returns the driver that gave the latest reply. */
    public D driver() {
        return driver;
    }

    @Override
    public boolean isLoaded() {
        return isLoaded;
    }

    @Override
    public Reply next() throws IOException, InterruptedException {
        if (isLost) {
            restart();
        }
        Reply reply = await();
        next++;
        return reply;
    }

    private void restart() throws IOException {
        driver.stop();
        driver = starter.start(next);
        first = next;
        isLoaded = false;
        isLost = false;
    }

    private Reply await() throws IOException, InterruptedException {
        while (true) {
            Driver.Event event = driver.listen(isLoaded);
            if (!(event instanceof Driver.Line line)) {
                isLost = true;
                driver.stop();
                return ((Driver.End) event).reply();
            } else if (line.text().equals("ready")) {
                isLoaded = true;
            } else if (line.text().equals("bye")) {
                restart();
            } else {
                isLost = !isLoaded;
                return parse(line.text(), line.microsWaited());
            }
        }
    }

    private Reply parse(String line, long microsWaited) {
        int space = line.indexOf(' ');
        String text = line.substring(space + 1);
        int second = text.indexOf(' ');
        return switch (line.substring(0, Math.max(space, 0))) {
            case "list" ->
                Reply.ofList(
                        text.substring(second + 1), Math.max(0, Long.parseLong(text, 0, second, 10) - microsWaited));
            case "holds" -> new Reply.Other(Text.of("other.holds", text));
            case "threw" -> new Reply.Threw(text.substring(0, second), text.substring(second + 1));
            case "died" -> Reply.ofExit(Integer.parseInt(text));
            case "missing" -> throw new UnusableException("no-solution", file, text);
            case "needs" -> throw new UnusableException("module", file, text, tool);
            case "invalid" ->
                throw new CompileException(file, tool, text.replace('\t', '\n').replace("<file>", file));
            default -> new Reply.Other(Text.of("verbatim", text));
        };
    }

    @Override
    public int predecessors() {
        return next - 1 - first;
    }

    @Override
    public void close() throws IOException {
        driver.stop();
        starter.close();
    }
}
