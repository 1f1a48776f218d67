package dev.archery.cli.output;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** Buffered text with {@code \n} line ends. A failure to write ends the command, wherever it happens. */
public final class Output {
    private static final int FULL = 1 << 16;

    private final OutputStream stream;
    private final StringBuilder pending = new StringBuilder();

    private final Charset charset;

    public Output(OutputStream stream, Charset charset) {
        this.charset = charset;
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
                return ((Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE) == PIPE
                        || String.valueOf(getMessage()).contains("pipe");
            } catch (IOException | UnsupportedOperationException e) {
                return !isAFile();
            }
        }

        /** On Windows a file can be synchronised even on a full disk, and a pipe without its reader cannot. */
        private static boolean isAFile() {
            try {
                FileDescriptor.out.sync();
                return true;
            } catch (IOException e) {
                return false;
            }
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
        byte[] bytes = pending.toString().getBytes(charset);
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
