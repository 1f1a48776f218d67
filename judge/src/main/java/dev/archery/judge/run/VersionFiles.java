package dev.archery.judge.run;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The files by which managers such as pyenv, nodenv and asdf choose a tool's version. They look for the nearest one from
 * the working folder up, and tools work in a temporary folder, so that gets copies of the user's.
 */
public final class VersionFiles {
    private static final Pattern NAME = Pattern.compile("\\.[a-z]+-versions?|\\.nvmrc");

    private VersionFiles() {}

    /** Returns the text of each that applies in the user's folder, by its name. */
    public static Map<String, String> inForce() throws IOException {
        Map<String, String> texts = new TreeMap<>();
        for (File folder = new File("").getAbsoluteFile(); folder != null; folder = folder.getParentFile()) {
            File[] files = folder.listFiles((parent, name) -> NAME.matcher(name).matches());
            for (File file : Objects.requireNonNullElse(files, new File[0])) {
                if (file.isFile() && file.canRead() && !texts.containsKey(file.getName())) {
                    texts.put(file.getName(), new String(Files.readAllBytes(file.toPath()), StandardCharsets.UTF_8));
                }
            }
        }
        return texts;
    }
}
