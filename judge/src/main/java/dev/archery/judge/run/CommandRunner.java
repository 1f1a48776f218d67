package dev.archery.judge.run;

import dev.archery.Contest;
import dev.archery.judge.text.Text;
import dev.archery.judge.verdict.Reply;
import dev.archery.judge.verdict.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;

/** Runs a shell command once for each input, which gets {@code n} on one line and the hits on the next. */
public record CommandRunner(String command, Workspace workspace) implements Runner {
    @Override
    public Session open(List<Contest> inputs) {
        return oneByOne(inputs);
    }

    /** A failing exit status may come from the shell, or from an interpreter that cannot find its file. */
    @Override
    public Trial alone(Contest input, int bytesKept) throws IOException, InterruptedException {
        String hits = IntStream.range(0, input.rings())
                .mapToObj(ring -> Long.toString(input.hits(ring)))
                .collect(Collectors.joining(" "));
        Path file = Files.writeString(workspace.newFile(), input.arrows() + "\n" + hits + "\n");
        long start = System.nanoTime();
        Child child = workspace.startShell(command, file, bytesKept);
        Reply reply;
        long micros;
        try (child) {
            Watch watch = new Watch(child, workspace.limits().call(), workspace.limits());
            reply = watch.waitForTheEnd();
            micros = Math.max(0, TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - start) - watch.microsWaited());
        }
        FileUtils.deleteQuietly(file.toFile());
        int status = child.exitStatus();
        boolean bySignal = status < 0 || (status > 128 && status < 160);
        boolean started = reply != null || status == 0 || bySignal;
        if (reply == null) {
            String output = child.output().tail().stripTrailing();
            reply = status == 0 ? parse(output.substring(output.lastIndexOf('\n') + 1), micros) : Reply.ofExit(status);
        }
        return new Trial(
                reply,
                child.output().head() + child.errors().head(),
                child.output().isCutShort() || child.errors().isCutShort(),
                started);
    }

    /** Takes any brackets, commas and spacing, but nothing else: a lenient reading would pass wrong answers. */
    public static Reply parse(String line, long micros) {
        String list = line.replaceAll("[\\[\\](){}<>,;\\s]+", " ").strip();
        if (!line.isBlank() && list.matches("[-0-9 ]*") && !list.matches(".*([0-9-]-|-( |$)).*")) {
            return Reply.ofList(list.replace(' ', ','), micros);
        }
        String start = line.length() > 80 ? line.substring(0, 80) + "..." : line;
        return new Reply.Other(line.isBlank() ? Text.of("other.silent") : Text.of("other.line", start));
    }
}
