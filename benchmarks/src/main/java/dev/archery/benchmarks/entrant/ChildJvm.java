package dev.archery.benchmarks.entrant;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts other JVMs. */
public final class ChildJvm {
    private static final String UNSAFE_OPTION = "--sun-misc-unsafe-memory-access=";

    private ChildJvm() {}

    public static ProcessBuilder of(List<String> options, String classPath, Class<?> main, List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        command.addAll(List.of("-cp", classPath, main.getName()));
        command.addAll(arguments);
        return new ProcessBuilder(command);
    }

    /** Sees to it that no child outlives a Ctrl-C or a kill. */
    public static void endAllOnExit() {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly)));
    }

    /** JMH uses Unsafe, at which JDK 24 and later warn unless an option at start-up allows it. */
    public static List<String> optionsForJmh() {
        return Runtime.version().feature() >= 24
                ? List.of(UNSAFE_OPTION + "allow", "--enable-native-access=ALL-UNNAMED")
                : List.of();
    }

    /** Where those options are missing, this runs the program again with them, and exits. JMH's forks inherit them. */
    public static void restartIfJmhWouldWarn(Class<?> main, String[] args) throws IOException, InterruptedException {
        List<String> options =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        if (options.stream().noneMatch(given -> given.startsWith(UNSAFE_OPTION)) && options.addAll(optionsForJmh())) {
            System.exit(of(options, System.getProperty("java.class.path"), main, List.of(args))
                    .inheritIO()
                    .start()
                    .waitFor());
        }
    }
}
