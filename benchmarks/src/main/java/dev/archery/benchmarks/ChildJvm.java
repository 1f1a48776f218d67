package dev.archery.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts other JVMs on this one's class path. */
final class ChildJvm {
    private static final String UNSAFE_OPTION = "--sun-misc-unsafe-memory-access=";

    private ChildJvm() {}

    static ProcessBuilder of(List<String> options, Class<?> main, List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(arguments);
        return new ProcessBuilder(command);
    }

    /** Sees to it that no child outlives a Ctrl-C or a kill. */
    static void endAllOnExit() {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly)));
    }

    /**
     * JMH uses Unsafe, at which JDK 24 and later warn unless an option at start-up allows it. Where that is missing, this
     * runs the program again with it, and exits. JMH's forks inherit the option.
     */
    static void restartIfJmhWouldWarn(Class<?> main, String[] args) throws IOException, InterruptedException {
        List<String> options =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        if (Runtime.version().feature() >= 24 && options.stream().noneMatch(given -> given.startsWith(UNSAFE_OPTION))) {
            options.addAll(List.of(UNSAFE_OPTION + "allow", "--enable-native-access=ALL-UNNAMED"));
            System.exit(of(options, main, List.of(args)).inheritIO().start().waitFor());
        }
    }
}
