package dev.archery.benchmarks.jmh;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;

/**
 * Takes JMH's lock file, so that two runs cannot disturb each other unnoticed. JMH itself would leave the cross-check
 * unguarded, and release the lock after each fork of a suite.
 */
public final class JmhLock {
    /** With this property, JMH does not ask for the lock. Its {@code Runner} reads it once. */
    public static final String IGNORE = "jmh.ignoreLock";

    private JmhLock() {}

    /** Returns what releases the lock. */
    public static Closeable acquire() throws IOException {
        if (Boolean.getBoolean(IGNORE)) {
            return () -> {};
        }
        File file = new File(System.getProperty("java.io.tmpdir"), "jmh.lock");
        if (file.createNewFile()) {
            // All users of the machine share it.
            file.setWritable(true, false);
        }
        FileChannel channel = FileChannel.open(file.toPath(), StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            throw new IllegalStateException(
                    "another benchmark is running, and each would disturb the other's times: it holds " + file
                            + ". Wait for it, or set JAVA_OPTS=-D" + IGNORE + "=true");
        }
        return channel;
    }
}
