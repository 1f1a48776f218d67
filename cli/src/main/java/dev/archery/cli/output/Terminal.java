package dev.archery.cli.output;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The three standard streams. Results go to {@code out}, and everything else to {@code err}. */
public record Terminal(InputStream in, Output out, PrintStream err, boolean isSystem) {
    public static Terminal system() {
        // System.out would hide a closed pipe and a full disk.
        Output out = new Output(new FileOutputStream(FileDescriptor.out));
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
        return new Terminal(System.in, out, err, true);
    }

    public void error(String message) {
        note("error: " + message);
    }

    /** For a message whose further lines are a compiler's. */
    public void errorWithDetails(String message) {
        ("error: " + message).lines().forEach(this::note);
    }

    public void note(String message) {
        err.println(printable(message.replace("\t", "    ")));
    }

    /** Spells out the characters that would steer a terminal or reorder what it shows. */
    static String printable(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(c -> {
            switch (Character.getType(c)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR -> shown.append(String.format("<U+%04X>", c));
                default -> shown.appendCodePoint(c);
            }
        });
        return shown.toString();
    }

    /** Java can only tell whether input and output both are terminals, so Linux is asked directly. */
    boolean isScreen(int descriptor) {
        if (!isSystem) {
            return false;
        }
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException e) {
            return hasConsole();
        }
    }

    /** JDKs 22 to 24 have a console even where there is no terminal. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        int jdk = Runtime.version().feature();
        return (jdk < 22 || jdk > 24) && System.console() != null;
    }
}
