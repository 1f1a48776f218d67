package dev.archery.judge;

import dev.archery.judge.driver.JavaDriver;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Java, on the JDK that runs Archery. The driver puts the static fields back after each input. */
final class Java implements Language {
    /** The packages whose objects the driver can reset in place. */
    private static final List<String> OPENED =
            List.of("lang", "math", "util", "util.concurrent", "util.concurrent.atomic", "util.concurrent.locks");

    @Override
    public List<String> extensions() {
        return List.of(".java");
    }

    @Override
    public Program prepare(Submission.Source source, Workspace workspace) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new UnusableException("this Java has no compiler: install a JDK, set JAVA_HOME, and check again");
        }
        // In a jar, a class with a Korean name does not depend on the file system's encoding.
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(workspace.file("solution.jar")))) {
            for (Map.Entry<String, byte[]> compiled : Javac.compile(source).entrySet()) {
                jar.putNextEntry(new ZipEntry(compiled.getKey()));
                jar.write(compiled.getValue());
            }
        }
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-Xmx" + workspace.limits().memoryBytes() / 2, "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        command.addAll(List.of("-XX:-OmitStackTraceInFastThrow", "-Djava.io.tmpdir=" + workspace.file("")));
        OPENED.forEach(name -> command.add("--add-opens=java.base/java." + name + "=ALL-UNNAMED"));
        command.addAll(List.of("-cp", ownClassPath(), JavaDriver.class.getName(), "solution.jar"));
        return new Program(source.name(), command);
    }

    private static String ownClassPath() throws IOException {
        try {
            return Path.of(JavaDriver.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString();
        } catch (URISyntaxException e) {
            throw new IOException("Archery cannot find its own jar", e);
        }
    }
}
