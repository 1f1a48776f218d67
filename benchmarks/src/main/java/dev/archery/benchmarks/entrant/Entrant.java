package dev.archery.benchmarks.entrant;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Who is timed in one JVM: a solver or a classic entrant, by its id, on a class path.
 *
 * @param isEarlier whether it comes from the earlier build that the run compares with
 */
public record Entrant(String id, String classPath, boolean isPeer, boolean isEarlier) {
    public static Entrant of(String id, boolean isPeer) {
        return new Entrant(id, System.getProperty("java.class.path"), isPeer, false);
    }

    public static Entrant of(Solver solver) {
        return of(solver.name(), solver instanceof Solver.Theirs);
    }

    /** The earlier jar comes first on the class path, so its classes stand in for today's of the same name. */
    public static List<Entrant> earlier(Path jar, Path benchmarks) throws IOException, InterruptedException {
        String classPath = jar + File.pathSeparator + benchmarks;
        Process child = ChildJvm.of(List.of(), classPath, ProbeMain.class, List.of(ProbeMain.LIST, jar.toString()))
                .redirectErrorStream(true)
                .start();
        List<String> lines = child.inputReader().lines().toList();
        if (child.waitFor() != 0) {
            throw new IllegalArgumentException(
                    jar + " cannot be loaded: " + lines.stream().findFirst().orElse(""));
        }
        return lines.stream()
                .filter(line -> line.startsWith(ProbeMain.MARK))
                .map(line -> new Entrant(line.substring(ProbeMain.MARK.length()), classPath, false, true))
                .toList();
    }

    public String name() {
        return isEarlier ? id + " (before)" : id;
    }
}
