package dev.archery.benchmarks.entrant;

import dev.archery.benchmarks.workload.BoardClass;
import dev.archery.testkit.Family;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Who is timed in one JVM: a solver or a classic entrant, by its id, on a class path.
 *
 * @param isEarlier whether it comes from the earlier build that the run compares with
 */
public record Entrant(String id, String classPath, boolean isEarlier) {
    public static Entrant of(String id) {
        return new Entrant(id, System.getProperty("java.class.path"), false);
    }

    /**
     * The earlier jar comes before the benchmarks on the class path, so its classes stand in for today's of the same
     * name. Only today's testkit comes before it, so that both builds get the same boards.
     */
    public static List<Entrant> earlier(Path jar, Path benchmarks) throws IOException, InterruptedException {
        String classPath = String.join(
                File.pathSeparator, testkitOf(benchmarks).toString(), jar.toString(), benchmarks.toString());
        Process child = ChildJvm.of(List.of(), classPath, ProbeMain.class, List.of(ProbeMain.LIST, jar.toString()))
                .redirectErrorStream(true)
                .start();
        List<String> lines = child.inputReader().lines().toList();
        if (child.waitFor() != 0) {
            String cause = lines.stream()
                    .filter(line -> line.startsWith("Exception") || line.startsWith("Error"))
                    .findFirst()
                    .orElse("");
            throw new IllegalArgumentException(jar + " cannot be loaded: " + cause.replaceFirst(".*?Exception: ", ""));
        }
        return lines.stream()
                .filter(line -> line.startsWith(ProbeMain.MARK))
                .map(line -> new Entrant(line.substring(ProbeMain.MARK.length()), classPath, true))
                .toList();
    }

    /** Returns a temporary jar with just the testkit's classes. */
    private static Path testkitOf(Path benchmarks) throws IOException {
        Path copy = Files.createTempFile("archery-testkit-", ".jar");
        copy.toFile().deleteOnExit();
        String prefix = Family.class.getPackageName().replace('.', '/');
        try (ZipFile all = new ZipFile(benchmarks.toFile());
                ZipOutputStream some = new ZipOutputStream(Files.newOutputStream(copy))) {
            for (ZipEntry entry : Collections.list(all.entries())) {
                if (entry.getName().startsWith(prefix)) {
                    some.putNextEntry(new ZipEntry(entry.getName()));
                    all.getInputStream(entry).transferTo(some);
                }
            }
        }
        return copy;
    }

    public String name() {
        return isEarlier ? id + " (before)" : id;
    }

    /** On the classic board, the puzzle's own signature stands for {@code auto}. */
    public Entrant on(BoardClass boards) {
        return boards.isClassic() && id.equals(BoardEntrant.AUTO)
                ? new Entrant(ClassicEntrant.SOLUTION, classPath, isEarlier)
                : this;
    }
}
