package dev.archery.cli.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Runs the {@link Corpus} through today's jar and those of the releases. Standard output and the exit status must
 * agree, except where a {@link Correction} says why not.
 *
 * <p>The arguments are an empty folder, today's jar, and {@code RELEASE=JAR} for each release.
 */
public final class Replay {
    private record Result(int status, String out, String err) {
        boolean agreesWith(Result other) {
            return status == other.status && out.equals(other.out);
        }

        @Override
        public String toString() {
            return "status " + status + "\n" + (out + err).indent(4);
        }
    }

    private final Path folder;
    private final String jar;
    private final List<String> releases;
    private final Set<Correction> needed = ConcurrentHashMap.newKeySet();

    private Replay(Path folder, String jar, List<String> releases) {
        this.folder = folder;
        this.jar = jar;
        this.releases = releases;
    }

    public static void main(String[] args) {
        Replay replay = new Replay(Path.of(args[0]), args[1], List.of(args).subList(2, args.length));
        List<Command> commands = Corpus.commands();
        List<String> faults = new ArrayList<>(IntStream.range(0, commands.size())
                .parallel()
                .mapToObj(number -> replay.differences(number, commands.get(number)))
                .flatMap(List::stream)
                .toList());
        for (Correction correction : Correction.ALL) {
            if (replay.needed.contains(correction)) {
                System.out.println(
                        "Corrected since " + new TreeSet<>(correction.releases()) + ": " + correction.reason());
            } else {
                faults.add("No result differs for " + correction);
            }
        }
        faults.forEach(System.out::println);
        System.out.println(commands.size() + " commands, " + faults.size() + " unexplained differences");
        System.exit(faults.isEmpty() ? 0 : 1);
    }

    private List<String> differences(int number, Command command) {
        List<String> found = new ArrayList<>();
        Result today = run(jar, number, command);
        for (String release : releases) {
            String[] nameAndJar = release.split("=", 2);
            Result before = run(nameAndJar[1], number, command);
            boolean isNewOption = before.err().contains("Unknown option");
            if (!before.agreesWith(today) && !isNewOption) {
                Correction.ALL.stream()
                        .filter(correction -> correction.covers(nameAndJar[0], command))
                        .findFirst()
                        .ifPresentOrElse(
                                needed::add,
                                () -> found.add("%s (file %d)\n  %s: %s  today: %s"
                                        .formatted(command.name(), number, nameAndJar[0], before, today)));
            }
        }
        return found;
    }

    private Result run(String anyJar, int number, Command command) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> line = new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-jar", anyJar));
        line.addAll(command.arguments());
        Path input = folder.resolve(number + ".txt");
        Path err = folder.resolve(number + ".err");
        Collections.replaceAll(line, Command.FILE, input.toString());
        try {
            Files.write(input, command.input());
            Process process =
                    new ProcessBuilder(line).redirectError(err.toFile()).start();
            process.getOutputStream().close();
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Result(process.onExit().join().exitValue(), out, new String(Files.readAllBytes(err), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
