package dev.archery.benchmarks.jmh;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * Holds JMH's lock file for a whole run, so that two runs cannot disturb each other unnoticed. JMH itself would leave the
 * cross-check unguarded, and release the lock after each fork.
 */
public final class JmhLock {
    private static final String IGNORE = "jmh.ignoreLock";

    /** The lock would end if its channel were collected. */
    @SuppressWarnings("UnusedVariable")
    private static @Nullable FileLock held;

    private JmhLock() {}

    /** Call this before JMH's {@code Runner} is loaded, which reads the property once. */
    public static void holdUntilExit() throws IOException {
        if (Boolean.getBoolean(IGNORE)) {
            return;
        }
        File file = new File(System.getProperty("java.io.tmpdir"), "jmh.lock");
        if (file.createNewFile()) {
            // All users of the machine share it.
            file.setWritable(true, false);
        }
        held = FileChannel.open(file.toPath(), StandardOpenOption.WRITE).tryLock();
        if (held == null) {
            throw new IllegalStateException(
                    "another benchmark is running, and each would disturb the other's times: it holds " + file
                            + ". Wait for it, or set JAVA_OPTS=-D" + IGNORE + "=true");
        }
        System.setProperty(IGNORE, "true");
    }
}
