package dev.archery.benchmarks.jmh;

import dev.archery.benchmarks.workload.Board;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.DoubleStream;

/**
 * A temporary folder in which a fork finds the boards that passed the cross-check, and leaves each board's time. JMH's
 * parameters would print thousands of names, and its results hold only the mean over all boards.
 */
public record Handover(Path folder) {
    private static final String PROPERTY = "archery.bench.handover";

    public static Handover create() throws IOException {
        Path folder = Files.createTempDirectory("archery-bench-");
        folder.toFile().deleteOnExit();
        return new Handover(folder);
    }

    /** Returns that of the run which started this fork, unless JMH was started in some other way. */
    static Optional<Handover> ofThisFork() {
        return Optional.ofNullable(System.getProperty(PROPERTY)).map(folder -> new Handover(Path.of(folder)));
    }

    public String jvmOption() {
        return "-D" + PROPERTY + "=" + folder;
    }

    public void putBoards(String boardClass, String solver, List<Board> boards) throws IOException {
        write(boardsFile(boardClass, solver), boards.stream().map(Board::spec).toList());
    }

    /** Returns the specs that were put, or none. */
    List<String> boards(String boardClass, String solver) throws IOException {
        Path file = boardsFile(boardClass, solver);
        return Files.exists(file) ? Files.readAllLines(file) : List.of();
    }

    void askForTimes() throws IOException {
        write(timesFile(), List.of());
    }

    boolean wantsTimes() {
        return Files.exists(timesFile());
    }

    void putTimes(DoubleStream nanos) throws IOException {
        Files.write(timesFile(), nanos.mapToObj(Double::toString).toList());
    }

    double[] times() throws IOException {
        return Files.readAllLines(timesFile()).stream()
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private Path boardsFile(String boardClass, String solver) {
        return folder.resolve(UUID.nameUUIDFromBytes((boardClass + "\n" + solver).getBytes(StandardCharsets.UTF_8))
                .toString());
    }

    private Path timesFile() {
        return folder.resolve("times");
    }

    private static void write(Path file, List<String> lines) throws IOException {
        Files.write(file, lines).toFile().deleteOnExit();
    }
}
