package dev.archery.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Starts the packaged jars in processes of their own, as a user would. */
record Jvm(Path folder) {
    static final String JAR = Path.of("target", "archery.jar").toAbsolutePath().toString();

    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    ProcessBuilder java(String... args) {
        List<String> command = new ArrayList<>(List.of(JAVA));
        command.addAll(List.of(args));
        return new ProcessBuilder(command).directory(folder.toFile());
    }

    Run run(String... args) throws IOException, InterruptedException {
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        int status = finish(java(args)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start());
        return new Run(status, Files.readString(out), Files.readString(err));
    }

    /** The limit only keeps a hang from stalling the build. */
    static int finish(Process process) throws InterruptedException {
        if (!process.waitFor(3, TimeUnit.MINUTES)) {
            process.destroyForcibly();
            throw new AssertionError("the command did not end");
        }
        return process.exitValue();
    }
}
