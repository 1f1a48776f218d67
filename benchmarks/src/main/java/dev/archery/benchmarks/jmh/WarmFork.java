package dev.archery.benchmarks.jmh;

import dev.archery.benchmarks.entrant.ChildJvm;
import dev.archery.benchmarks.entrant.Entrant;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.runner.CompilerHints;

/**
 * A JVM of one entrant that stays warm between its samples. JMH's own forks run one entrant to its end before the next
 * begins, so a machine that changes its pace would favour one of them.
 */
final class WarmFork implements AutoCloseable {
    /** The time is steady once this many samples in a row were no faster than before, with the compiler at rest. */
    private static final int STEADY_SAMPLES = 2;

    private static final double STILL_GAINING = 0.93;
    private static final double COMPILER_AT_REST = 0.15;

    /** A sample that takes this long is mostly spent in compiled code already. */
    private static final long MILLIS_OF_A_SAMPLE_THAT_NEEDS_NO_WARM_UP = 700;

    private final Path replies = Files.createTempFile("archery-bench-", "");
    private final Process process;
    private final ObjectOutputStream tasks;
    private final BufferedReader signals;
    private boolean isWarm;

    WarmFork(Entrant entrant, int heapMegabytes) throws IOException {
        List<String> options = new ArrayList<>(ChildJvm.optionsForJmh());
        options.addAll(List.of(
                "-Xms" + heapMegabytes + "m", "-Xmx" + heapMegabytes + "m", "-XX:+AlwaysPreTouch", "-XX:-UsePerfData"));
        options.addAll(List.of("-Djmh.ignoreLock=true", "-D" + ClassicBenchmark.CHECKED + "=true"));
        CompilerHints.addCompilerHints(options);
        process = ChildJvm.of(options, entrant.classPath(), ForkMain.class, List.of(replies.toString()))
                .redirectErrorStream(true)
                .start();
        tasks = new ObjectOutputStream(process.getOutputStream());
        signals = process.inputReader();
    }

    /** Takes samples until the time is steady, or for too long. Returns the last, or empty if the JVM has died. */
    Optional<Sample> warmUp(Task task, int mostMillis) {
        double fastest = Double.POSITIVE_INFINITY;
        long millis = 0;
        for (int steady = 0; ; ) {
            Optional<Sample> sample = take(task);
            if (sample.isEmpty()) {
                return sample;
            }
            boolean atRest = sample.get().compilingMillis()
                    <= COMPILER_AT_REST * sample.get().millis();
            steady = atRest && sample.get().nanos() >= STILL_GAINING * fastest ? steady + 1 : 0;
            fastest = Math.min(fastest, sample.get().nanos());
            millis += sample.get().millis();
            boolean isFirstSample = !isWarm && millis == sample.get().millis();
            if (steady == STEADY_SAMPLES
                    || millis > (isWarm ? mostMillis : Stopwatch.FULL_WARM_UP_MILLIS)
                    || (!isFirstSample && sample.get().millis() > MILLIS_OF_A_SAMPLE_THAT_NEEDS_NO_WARM_UP)) {
                isWarm = true;
                return sample;
            }
        }
    }

    Optional<Sample> take(Task task) {
        try {
            tasks.writeObject(task);
            tasks.flush();
            if (signals.lines().noneMatch(ForkMain.DONE::equals)) {
                return Optional.empty();
            }
            try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(replies)))) {
                return Optional.of((Sample) in.readObject());
            }
        } catch (IOException | UncheckedIOException | ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    boolean isAlive() {
        return process.isAlive();
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        Files.delete(replies);
    }
}
