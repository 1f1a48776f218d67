package dev.archery.cli.shared;

import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens the files that a user names. */
public final class InputFiles {
    private InputFiles() {}

    public static InputStream open(Path file) {
        try {
            return new FileInputStream(file.toFile());
        } catch (FileNotFoundException e) {
            String cause = Files.isDirectory(file)
                    ? "it is a folder"
                    : Files.exists(file) ? "permission denied" : "no such file";
            throw Failure.usage("cannot read " + file + ": " + cause);
        }
    }
}
