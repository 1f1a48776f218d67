package dev.archery.judge.run;

import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a file that another process is still writing. */
final class GrowingFile implements Closeable {
    private final InputStream file;
    private byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;

    GrowingFile(Path path) throws IOException {
        file = new FileInputStream(path.toFile());
    }

    /** Returns null unless a whole line has been written. */
    @Nullable
    String readLine() throws IOException {
        for (int at = start; ; at++) {
            if (at == end) {
                at -= start;
                if (!fill()) {
                    return null;
                }
            }
            if (buffer[at] == '\n') {
                String line = new String(buffer, start, at - start, StandardCharsets.UTF_8);
                start = at + 1;
                return line;
            }
        }
    }

    /** Skips all that has been written so far. */
    void skipAll() throws IOException {
        do {
            start = end;
        } while (fill());
    }

    private boolean fill() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        if (end == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * end);
        }
        int count = file.read(buffer, end, buffer.length - end);
        end += Math.max(count, 0);
        return count > 0;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
