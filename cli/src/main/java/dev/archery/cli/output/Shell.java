package dev.archery.cli.output;

import java.io.File;

/** Writes commands that are ready to paste. */
public final class Shell {
    private Shell() {}

    /** Returns the name by which the launcher was called. */
    public static String archery() {
        return quote(System.getProperty("archery.command", "archery"));
    }

    public static String quote(String word) {
        if (word.matches("[\\p{L}\\p{N}_.,:+=/-]+")) {
            return word;
        }
        return File.separatorChar == '\\' ? "\"" + word + "\"" : "'" + word.replace("'", "'\\''") + "'";
    }
}
