package dev.archery.cli.output;

import dev.archery.judge.text.Display;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The three standard streams. Results go to {@code out}, and everything else to {@code err}. */
public record Terminal(InputStream in, Output out, PrintStream err, boolean isSystem) {
    public static Terminal system() {
        // System.out would hide a closed pipe and a full disk.
        Output out = new Output(new FileOutputStream(FileDescriptor.out), charsetOf("stdout"));
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, charsetOf("stderr"));
        return new Terminal(System.in, out, err, true);
    }

    /** Files and pipes get UTF-8. A Windows console shows only its own code page, which Java knows if it is one. */
    private static Charset charsetOf(String stream) {
        if (File.separatorChar != '\\') {
            return StandardCharsets.UTF_8;
        }
        String codePage = System.getProperty("sun." + stream + ".encoding");
        if (codePage != null && Charset.isSupported(codePage)) {
            return Charset.forName(codePage);
        }
        return hasConsole() ? Objects.requireNonNull(System.console()).charset() : StandardCharsets.UTF_8;
    }

    public void error(String message) {
        note("error: " + message);
    }

    public void note(String message) {
        err.println(Display.printable(message.replace("\t", "    ")));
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
