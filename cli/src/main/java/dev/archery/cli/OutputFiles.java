package dev.archery.cli;

import dev.archery.cli.shared.Failure;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files that options name for a command to write. */
final class OutputFiles {
    private OutputFiles() {}

    static void requireWritable(Path file, String option) {
        Path folder = file.toAbsolutePath().getParent();
        if (Files.isDirectory(file) || folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw Failure.usage("cannot write " + file + "; choose another file with " + option);
        }
    }
}
