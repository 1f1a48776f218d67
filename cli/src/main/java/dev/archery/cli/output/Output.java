package dev.archery.cli.output;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Buffered UTF-8 with {@code \n} line ends. A failure to write ends the command, wherever it happens. */
public final class Output {
    private static final int FULL = 1 << 16;

    private final OutputStream stream;
    private final StringBuilder pending = new StringBuilder();

    public Output(OutputStream stream) {
        this.stream = stream;
    }

    /** The results cannot be written. */
    public static final class Unwritable extends RuntimeException {
        private static final long serialVersionUID = 1L;
        private static final int FILE_TYPE = 0xF000;
        private static final int PIPE = 0x1000;

        Unwritable(IOException cause) {
            super(cause.getMessage(), cause);
        }

        /** Returns whether the reader has had enough, as {@code head} has. The message is in the system's language. */
        public boolean isClosedPipe() {
            try {
                if (((Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE) == PIPE) {
                    return true;
                }
            } catch (IOException | UnsupportedOperationException e) {
                // Not a Unix, so the message has to do.
            }
            return String.valueOf(getMessage()).contains("pipe");
        }
    }

    public void print(CharSequence text) {
        pending.append(text);
        if (pending.length() >= FULL) {
            flush();
        }
    }

    public void println(CharSequence line) {
        pending.append(line);
        print("\n");
    }

    public void flush() {
        byte[] bytes = pending.toString().getBytes(StandardCharsets.UTF_8);
        pending.setLength(0);
        try {
            stream.write(bytes);
        } catch (IOException e) {
            throw new Unwritable(e);
        }
    }

    /** For libraries. Flushing it only hands their text on to this buffer. */
    Writer asWriter() {
        return new Writer() {
            @Override
            public void write(char[] text, int offset, int length) {
                print(new String(text, offset, length));
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
    }
}
