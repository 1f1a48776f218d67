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
import java.util.Properties;

/** The three standard streams. Results go to {@code out}, and everything else to {@code err}. */
public record Terminal(InputStream in, Output out, PrintStream err, boolean isSystem) {
    public static Terminal system() {
        // System.out would hide a closed pipe and a full disk.
        Output out = new Output(new FileOutputStream(FileDescriptor.out), charsetOf("stdout"));
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, charsetOf("stderr"));
        return new Terminal(System.in, out, err, true);
    }

    private static Charset charsetOf(String stream) {
        return File.separatorChar == '\\' ? onWindows(stream, System.getProperties()) : StandardCharsets.UTF_8;
    }

    /**
     * Files and pipes get UTF-8, but a console shows only its own code page. JDK 17 names a code page only for a console.
     * Later ones give any other stream the native encoding, which they spell as in {@code MS949}, and a console's as in
     * {@code ms949}.
     */
    static Charset onWindows(String stream, Properties system) {
        String name = system.getProperty(stream + ".encoding", system.getProperty("sun." + stream + ".encoding"));
        return name != null && !name.equals(system.getProperty("native.encoding")) && Charset.isSupported(name)
                ? Charset.forName(name)
                : StandardCharsets.UTF_8;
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
