package dev.archery.cli.input;

import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The JDK's lines, with numbers, a limit on their length and a look ahead. LineNumberReader slows JSON by a tenth. */
public final class Lines extends BufferedReader {
    /** The largest board takes about 30 million characters. */
    public static final int LONGEST = 50_000_000;

    public static final String TOO_LONG = "is longer than the limit of 50,000,000 characters";
    /** Stands for a line that did not fit in the heap. It is a noncharacter, which no text has. */
    public static final String LOST = "\uFDD0";

    private static final int LOOK_AHEAD = 4_096;

    private final Shortening source;
    private long number = 1;

    /**
     * Whether the end of the input would count as the end of a line. A look ahead that meets the end clears it, so that
     * an error in a file that is cut off keeps the line number that released versions print.
     */
    private boolean isInALine;

    public Lines(Reader text) {
        this(new Shortening(text));
    }

    private Lines(Shortening source) {
        super(source);
        this.source = source;
    }

    public static Lines of(InputStream bytes) throws IOException {
        Lines lines = new Lines(Encodings.reader(bytes));
        if (lines.continuesWith(Pattern.compile("PK\3"))) {
            throw new IOException("it is a workbook or another zip file; save the sheet as CSV");
        }
        return lines;
    }

    /** Returns the number of the line that comes next. */
    public long number() {
        return number;
    }

    /** Of a line that is too long, only enough is kept to show that. JSON is not read by lines, and has no such limit. */
    @Override
    public @Nullable String readLine() throws IOException {
        source.left = LONGEST + 1;
        try {
            String line = super.readLine();
            number += line != null || isInALine ? 1 : 0;
            return line;
        } catch (OutOfMemoryError e) {
            source.left = -1;
            super.readLine();
            number++;
            return LOST;
        } finally {
            source.left = Long.MAX_VALUE;
            isInALine = false;
        }
    }

    /** Gives each kind of line end as one line feed. */
    @Override
    public int read() throws IOException {
        mark(2);
        int c = super.read();
        if (c == '\r') {
            // Only this takes a line feed that may follow, without waiting for it.
            reset();
            super.readLine();
        }
        boolean endsALine = c == '\r' || c == '\n' || (c < 0 && isInALine);
        isInALine = c >= 0 && !endsALine;
        number += endsALine ? 1 : 0;
        return c == '\r' ? '\n' : c;
    }

    /** Returns whether the pattern comes next. It takes nothing, and waits for no more input than settles that. */
    public boolean continuesWith(Pattern pattern) throws IOException {
        mark(2 * LOOK_AHEAD + 2);
        StringBuilder ahead = new StringBuilder();
        Matcher matcher = pattern.matcher(ahead);
        int c = 0;
        while (!matcher.reset().lookingAt()
                && matcher.hitEnd()
                && ahead.length() < LOOK_AHEAD
                && (c = super.read()) >= 0) {
            ahead.append(c == '\r' ? '\n' : (char) c);
        }
        reset();
        isInALine &= c >= 0;
        return matcher.lookingAt();
    }

    /** Reads some of the line, up to a closing bracket at most. One by one, each character takes a lock. */
    public int readThroughABracket(char[] buffer, int offset, int room) throws IOException {
        mark(LOOK_AHEAD);
        int end = offset + read(buffer, offset, Math.min(room, 128));
        reset();
        isInALine &= end >= offset;
        int at = offset;
        boolean isClosed = false;
        while (at < end && !isClosed && buffer[at] != '\n' && buffer[at] != '\r') {
            isClosed = buffer[at] == ']' || buffer[at] == '}';
            at++;
        }
        return (int) skip(at - offset);
    }

    /** Drops the rest of a line, once more than is left has been read in search of its end. */
    private static final class Shortening extends FilterReader {
        long left = Long.MAX_VALUE;

        Shortening(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            while (left > -2L * LONGEST) {
                int count = super.read(buffer, offset, length);
                boolean isKept = left >= 0
                        || count < 0
                        || CharBuffer.wrap(buffer, offset, count).chars().anyMatch(c -> c == '\n' || c == '\r');
                left -= Math.max(0, count);
                if (isKept) {
                    return count;
                }
            }
            throw new IOException("a line " + TOO_LONG + ", and reading stopped there");
        }
    }
}
