package dev.archery.cli.input;

import java.io.FilterReader;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The JDK's numbered lines, with a limit on their length and a look ahead. */
public final class Lines extends LineNumberReader {
    /** The largest board takes about 30 million characters. */
    public static final int LONGEST = 50_000_000;

    private static final int LOOK_AHEAD = 4_096;

    private final Shortening source;

    public Lines(Reader text) {
        this(new Shortening(text));
    }

    private Lines(Shortening source) {
        super(source);
        this.source = source;
    }

    /** Returns the number of the line that comes next. */
    public long number() {
        return getLineNumber() + 1L;
    }

    /** Of a line that is too long, only enough is kept to show that. JSON, which is not read by lines, has no such limit. */
    @Override
    public @Nullable String readLine() throws IOException {
        source.left = LONGEST + 1;
        String line = super.readLine();
        source.left = Long.MAX_VALUE;
        return line;
    }

    public boolean continuesWith(String text) throws IOException {
        mark(LOOK_AHEAD);
        int matched = 0;
        while (matched < text.length() && read() == text.charAt(matched)) {
            matched++;
        }
        reset();
        return matched == text.length();
    }

    /** Returns what comes next without taking it: up to the first character at which the whole of it passes a test. */
    public String peekUntil(Predicate<StringBuilder> isEnough) throws IOException {
        mark(2 * LOOK_AHEAD + 4);
        StringBuilder ahead = new StringBuilder();
        for (int c = read(); c >= 0 && !isEnough.test(ahead.append((char) c)) && ahead.length() < LOOK_AHEAD; ) {
            c = read();
        }
        reset();
        return ahead.toString();
    }

    /** Drops the rest of a line, once more than is left has been read in search of its end. */
    private static final class Shortening extends FilterReader {
        long left = Long.MAX_VALUE;

        Shortening(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            while (left < 0
                    && count > 0
                    && CharBuffer.wrap(buffer, offset, count).chars().noneMatch(c -> c == '\n' || c == '\r')) {
                if ((left -= count) < -2L * LONGEST) {
                    throw new IOException(
                            "a line is longer than the limit of 50,000,000 characters, and reading stopped there");
                }
                count = super.read(buffer, offset, length);
            }
            left -= Math.max(0, count);
            return count;
        }
    }
}
