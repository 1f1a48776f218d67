package dev.archery.benchmarks.entrant;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts other JVMs. */
public final class ChildJvm {
    /** A default heap of 512 MB. Unlike {@code -Xmx} with {@code -Xms}, this pair gives way to either of those. */
    public static final String DEFAULT_HEAP = "-XX:ErgoHeapSizeLimit=512m";

    public static final String FULL_HEAP_AT_START = "-XX:InitialRAMPercentage=100";

    /** The first touch of a memory page can take longer than an easy board. */
    public static final String PRE_TOUCH = "-XX:+AlwaysPreTouch";

    private static final String UNSAFE_OPTION = "--sun-misc-unsafe-memory-access=";

    private ChildJvm() {}

    /** The child gets this JVM's options after the given ones, as JMH's forks do. */
    public static ProcessBuilder of(List<String> options, String classPath, Class<?> main, List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", classPath, main.getName()));
        command.addAll(arguments);
        return new ProcessBuilder(command);
    }

    /** Sees to it that no child outlives a Ctrl-C or a kill. */
    public static void endAllOnExit() {
        Runtime.getRuntime().addShutdownHook(new Thread(ChildJvm::endAll));
    }

    public static void endAll() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }

    /**
     * JMH uses Unsafe, at which JDK 24 and later warn unless an option at start-up allows it. Where that is missing, this
     * runs the program again with it, and exits.
     */
    public static void restartIfJmhWouldWarn(Class<?> main, String[] args) throws IOException, InterruptedException {
        List<String> own = ManagementFactory.getRuntimeMXBean().getInputArguments();
        if (Runtime.version().feature() >= 24 && own.stream().noneMatch(given -> given.startsWith(UNSAFE_OPTION))) {
            List<String> options = List.of(UNSAFE_OPTION + "allow", "--enable-native-access=ALL-UNNAMED");
            System.exit(of(options, System.getProperty("java.class.path"), main, List.of(args))
                    .inheritIO()
                    .start()
                    .waitFor());
        }
    }
}
