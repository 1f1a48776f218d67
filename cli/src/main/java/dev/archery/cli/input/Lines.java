package dev.archery.cli.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * Numbered lines, whole or in pieces. Each kind of line end becomes a line feed, and each kind of space a plain one.
 * It never waits for more than the current line, since whoever writes that may be waiting for its answer.
 */
public final class Lines {
    /** The largest board takes about 30 million characters. */
    public static final int LONGEST = 50_000_000;

    private static final String TOO_LONG = "is longer than the limit of 50,000,000 characters";

    /** Past this length, the end of a line is no longer sought, since it may never come. */
    private static final int MAX_SKIPPED = 2 * LONGEST;

    private static final int AHEAD = 256;

    private final Reader text;
    private final char[] buffer = new char[8_192];
    private int start;
    private int end;
    private boolean followsAReturn;
    private boolean isInALine;
    private long number;
    private int rowLength;

    public Lines(InputStream bytes, Charset unlessMarked) throws IOException {
        text = Decoding.reader(bytes, unlessMarked);
        String first = ahead();
        if (first.startsWith("PK\3") || first.contains("\0")) {
            throw new IOException("it is not plain text; save a workbook as CSV, or give --encoding, such as UTF-16LE");
        }
    }

    /** Returns the number of the line that was read last, in whole or in part. */
    public long number() {
        return number;
    }

    public boolean isInALine() {
        return isInALine;
    }

    /** Makes the limit on a line's length count from here, for JSON that has many rows on one line. */
    public void endRow() {
        rowLength = 0;
    }

    /** Returns the beginning of what comes next, up to and with the line's end. It is empty only at the end. */
    public String ahead() throws IOException {
        int length = piece(AHEAD);
        while (length < AHEAD && (length == 0 || buffer[start + length - 1] != '\n') && fill()) {
            length = piece(AHEAD);
        }
        return new String(buffer, start, length);
    }

    /** Reads as a {@link Reader} does, but not past the end of a line. */
    public int read(char[] target, int offset, int room) throws IOException {
        int length = take(room);
        System.arraycopy(buffer, start - length, target, offset, length);
        return length == 0 ? -1 : length;
    }

    /** Returns null at the end. A line that is too long or does not fit in the heap is skipped, and then thrown. */
    @Nullable
    String readLine() throws IOException {
        int length = take(buffer.length);
        if (!isInALine || length == 0) {
            return length == 0 ? null : new String(buffer, start - length, length - 1);
        }
        try {
            StringBuilder line = new StringBuilder();
            for (; length > 0; length = isInALine ? take(buffer.length) : 0) {
                if (line.append(buffer, start - length, isInALine ? length : length - 1)
                                .length()
                        > LONGEST) {
                    throw new IllegalArgumentException("the line " + TOO_LONG);
                }
            }
            return line.toString();
        } finally {
            skipRestOfLine();
        }
    }

    /** Moves past blank lines and Markdown's code fences. */
    public void skipBlankLines() throws IOException {
        for (String next = ahead(); !isInALine && isBlank(next); next = ahead()) {
            take(next.length());
        }
    }

    private static boolean isBlank(String line) {
        return line.startsWith("```") ? Table.isEmpty(line) : line.endsWith("\n") && line.isBlank();
    }

    public void skipRestOfLine() throws IOException {
        while (isInALine) {
            isInALine = take(buffer.length) > 0 && isInALine;
        }
    }

    /** Moves past the next piece of a line, and returns its length, which is 0 only at the end. */
    private int take(int most) throws IOException {
        while (start == end) {
            if (!fill()) {
                return 0;
            }
        }
        int length = piece(most);
        number += isInALine ? 0 : 1;
        start += length;
        isInALine = buffer[start - 1] != '\n';
        rowLength = isInALine ? rowLength + length : 0;
        if (rowLength > MAX_SKIPPED) {
            throw new IOException("line " + number + " " + TOO_LONG + "; reading stopped there");
        }
        return length;
    }

    private int piece(int most) {
        int limit = Math.min(end - start, most);
        for (int length = 0; length < limit; length++) {
            if (buffer[start + length] == '\n') {
                return length + 1;
            }
        }
        return limit;
    }

    private boolean fill() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        int count = text.read(buffer, end, buffer.length - end);
        for (int at = end, last = end + count; at < last; at++) {
            char c = buffer[at];
            if (c != '\n' || !followsAReturn) {
                buffer[end++] = c == '\r' ? '\n' : InputText.evenOut(c);
            }
            followsAReturn = c == '\r';
        }
        return count >= 0;
    }
}
