package dev.archery.benchmarks.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** When a run was made, by which command and from which jars, so that a reader of the page can repeat it. */
public record Origin(String date, String command, List<String> jars) {
    private static final DateTimeFormatter DATE =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** The first of today's jars is Archery's own, and the others are plug-ins. */
    public static Origin of(Instant start, String command, List<Path> today, List<Path> earlier) throws IOException {
        List<String> jars = new ArrayList<>();
        for (Path jar : today) {
            jars.add(describe(jars.isEmpty() ? "Archery" : "Plug-in", jar));
        }
        for (Path jar : earlier) {
            jars.add(describe("Earlier build", jar));
        }
        return new Origin(DATE.format(start), command, jars);
    }

    private static String describe(String role, Path jar) throws IOException {
        return role + ": " + jar + ", last changed "
                + DATE.format(Files.getLastModifiedTime(jar).toInstant());
    }
}
