package dev.archery.judge;

import java.io.File;
import java.util.Optional;

/** Finds programs on the PATH. */
final class Tools {
    static final boolean WINDOWS = File.separatorChar == '\\';

    private Tools() {}

    /** Returns the first of these programs that is installed. */
    static Optional<String> find(String... names) {
        for (String name : names) {
            for (String folder : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
                File file = new File(folder.isEmpty() ? "." : folder, WINDOWS ? name + ".exe" : name);
                if (file.isFile() && file.canExecute()) {
                    return Optional.of(file.getAbsolutePath());
                }
            }
        }
        return Optional.empty();
    }

    static String require(String product, String... names) {
        return find(names)
                .orElseThrow(() -> new UnusableException(
                        String.join(" or ", names) + " is not on the PATH: install " + product + " and check again"));
    }
}
