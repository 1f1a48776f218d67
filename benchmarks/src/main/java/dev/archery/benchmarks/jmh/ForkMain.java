package dev.archery.benchmarks.jmh;

import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.PrintStream;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;

/** The process of a {@link WarmFork}. It runs each {@link Task} that it is sent, and writes the {@link Sample} to a file. */
public final class ForkMain {
    static final String DONE = "archery: sample done";

    private ForkMain() {}

    /** Standard output carries only a signal, since a plug-in or native code may print to it too. */
    public static void main(String[] args) throws IOException, ClassNotFoundException, RunnerException {
        PrintStream signals = System.out;
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        try (ObjectInputStream tasks = new ObjectInputStream(System.in)) {
            while (true) {
                Task task = (Task) tasks.readObject();
                long compiling = compiler.getTotalCompilationTime();
                long start = System.nanoTime();
                RunResult result = new Runner(task.options()).runSingle();
                try (ObjectOutputStream out =
                        new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(Path.of(args[0]))))) {
                    out.writeObject(new Sample(
                            result,
                            compiler.getTotalCompilationTime() - compiling,
                            TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start)));
                }
                signals.println("\n" + DONE);
            }
        } catch (EOFException e) {
            // The run is over, or whoever started it is gone.
        }
    }
}
