package dev.archery.judge.language;

import dev.archery.judge.driver.JavaDriver;
import dev.archery.judge.run.Program;
import dev.archery.judge.run.Workspace;
import dev.archery.judge.text.UnusableException;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Java, on the JDK that runs Archery. The driver puts the static fields back after each input. */
final class Java implements Language {
    /** The packages whose objects the driver can reset in place. */
    private static final List<String> OPENED =
            List.of("lang", "math", "util", "util.concurrent", "util.concurrent.atomic", "util.concurrent.locks");

    @Override
    public String id() {
        return "java";
    }

    @Override
    public List<String> extensions() {
        return List.of(".java");
    }

    @Override
    public Pattern declaration() {
        return Pattern.compile("(?s)\\A(?!.*\\busing System).*]\\s*solution\\s*\\(");
    }

    @Override
    public String trivialSolution() {
        return "class Solution { int[] solution(int n, int[] info) { return new int[] {-1}; } }";
    }

    @Override
    public Program prepare(Build build) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new UnusableException("no-javac");
        }
        build.noteTheClass();
        Tool javac = new Tool("javac", System.getProperty("java.version"));
        build.noteIfOlder(javac, "21");
        String tool = javac.label();
        // In a jar, a class with a Korean name does not depend on the file system's encoding.
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(build.workspace.file("solution.jar")))) {
            for (Map.Entry<String, byte[]> compiled : Javac.compile(build, tool).entrySet()) {
                jar.putNextEntry(new ZipEntry(compiled.getKey().replace('.', '/') + ".class"));
                jar.write(compiled.getValue());
            }
        }
        return onTheJvm(build, tool, "solution.jar");
    }

    /** Runs the classes of a jar in the workspace under the Java driver. */
    static Program onTheJvm(Build build, String tool, String jar) throws IOException {
        Workspace workspace = build.workspace;
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-Xmx" + workspace.limits().memoryBytes() / 2, "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        command.addAll(List.of("-XX:-OmitStackTraceInFastThrow", "-Djava.io.tmpdir=" + workspace.file("")));
        OPENED.forEach(name -> command.add("--add-opens=java.base/java." + name + "=ALL-UNNAMED"));
        command.add("--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED");
        command.addAll(List.of("-cp", ownClassPath(), JavaDriver.class.getName()));
        return new Program(build.source.name(), tool, command, Map.of("ARCHERY_JAR", jar), (reply, output) -> reply);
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
