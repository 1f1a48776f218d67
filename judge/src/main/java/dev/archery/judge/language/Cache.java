package dev.archery.judge.language;

import dev.archery.judge.run.VersionFiles;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Keeps what a slow compiler has made, so that a file that has not changed is not compiled again. It may be deleted at
 * any time, and a cache that cannot be written only costs time.
 */
final class Cache {
    private static final int MOST_ENTRIES = 50;
    private static final String TOOL = "tool";

    /** Compiles into the folder {@code out} of the workspace, and returns the compiler's name and version. */
    @FunctionalInterface
    interface Compilation {
        String run() throws IOException, InterruptedException;
    }

    private Cache() {}

    /** The inputs are all texts that the result depends on. Returns what the compilation does. */
    static String restoreOrRun(Build build, String compiler, List<String> inputs, Compilation compilation)
            throws IOException, InterruptedException {
        Path installed = Path.of(compiler).toRealPath();
        // A version manager's stand-in stays the same file, whichever compiler it starts.
        String identity = installed + "\0" + Files.getLastModifiedTime(installed) + "\0" + VersionFiles.inForce();
        String key = identity + "\0" + String.join("\0", inputs);
        File entry = new File(
                folder(),
                UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8)).toString());
        File out = build.workspace.file("out").toFile();
        try {
            String tool = Files.readString(entry.toPath().resolve(TOOL));
            FileUtils.copyDirectory(entry, out, null, false, StandardCopyOption.COPY_ATTRIBUTES);
            return tool;
        } catch (IOException e) {
            FileUtils.deleteQuietly(out);
        }
        Files.createDirectories(out.toPath());
        String tool = compilation.run();
        build.workspace.write("out/" + TOOL, tool);
        store(out, entry);
        return tool;
    }

    /** An entry appears whole or not at all, since another check may be looking for it. */
    private static void store(File out, File entry) {
        File draft = new File(entry + "-" + UUID.randomUUID());
        try {
            FileUtils.copyDirectory(out, draft, null, false, StandardCopyOption.COPY_ATTRIBUTES);
            Files.move(draft.toPath(), entry.toPath(), StandardCopyOption.ATOMIC_MOVE);
            Arrays.stream(Objects.requireNonNullElse(folder().listFiles(), new File[0]))
                    .sorted(Comparator.comparingLong(File::lastModified).reversed())
                    .skip(MOST_ENTRIES)
                    .forEach(FileUtils::deleteQuietly);
        } catch (IOException e) {
            FileUtils.deleteQuietly(draft);
        }
    }

    private static File folder() {
        String caches = Stream.of(
                        System.getProperty("archery.cache"),
                        System.getenv("XDG_CACHE_HOME"),
                        System.getenv("LOCALAPPDATA"))
                .filter(folder -> folder != null && !folder.isBlank())
                .findFirst()
                .orElse(System.getProperty("user.home") + "/.cache");
        return new File(caches, "archery/compiled");
    }
}
