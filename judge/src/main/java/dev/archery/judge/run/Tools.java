package dev.archery.judge.run;

import dev.archery.judge.text.UnusableException;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Finds programs on the PATH. */
public final class Tools {
    public static final boolean WINDOWS = File.separatorChar == '\\';

    private static final List<String> ENDINGS = WINDOWS ? List.of(".exe", ".bat", ".cmd") : List.of("");

    private Tools() {}

    /** Returns those of these programs that are installed, in the order given. */
    public static List<String> find(String... names) {
        return Arrays.stream(names).flatMap(name -> find(name).stream()).toList();
    }

    private static Optional<String> find(String name) {
        return Arrays.stream(
                        Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .flatMap(folder ->
                        ENDINGS.stream().map(ending -> new File(folder.isEmpty() ? "." : folder, name + ending)))
                .filter(file -> file.isFile() && file.canExecute())
                .map(File::getAbsolutePath)
                .findFirst();
    }

    public static List<String> require(String product, String... names) {
        List<String> found = find(names);
        if (found.isEmpty()) {
            throw new UnusableException("no-tool", String.join(", ", names), product);
        }
        return found;
    }
}
