package dev.archery.benchmarks.report;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** When a run was made, by which command and from which jars, so that a reader of the page can repeat it. */
public record Origin(String date, String command, List<String> jars) {
    private static final DateTimeFormatter DATE =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** The first jar of the class path is Archery's own, and the others are plug-ins. */
    public static Origin of(Map<String, List<String>> arguments) throws IOException {
        List<String> jars = new ArrayList<>();
        for (String jar : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            jars.add(describe(jars.isEmpty() ? "Archery" : "Plug-in", Path.of(jar)));
        }
        for (String jar : arguments.getOrDefault("against", List.of())) {
            jars.add(describe("Earlier build", Path.of(jar)));
        }
        return new Origin(
                DATE.format(Instant.now()), String.join(" ", arguments.getOrDefault("command", List.of())), jars);
    }

    private static String describe(String role, Path jar) throws IOException {
        return role + ": " + jar + ", last changed "
                + DATE.format(Files.getLastModifiedTime(jar).toInstant());
    }
}
