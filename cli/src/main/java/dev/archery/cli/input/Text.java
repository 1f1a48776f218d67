package dev.archery.cli.input;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The input's characters, with every line end as {@code \n}, a little look-ahead, and a count of lines. */
final class Text {
    static final int END = -1;

    /** The largest board takes about 30 million characters. */
    static final int LONGEST_LINE = 50_000_000;

    static final String LINE_TOO_LONG = "the line is longer than the limit of 50,000,000 characters";

    private static final int LOOK_AHEAD = 1 << 12;

    private final Reader reader;
    private final char[] buffer = new char[1 << 16];
    private int start;
    private int end;
    private boolean afterReturn;
    private long line = 1;

    Text(Reader reader) {
        this.reader = reader;
    }

    long line() {
        return line;
    }

    /** Returns a character without taking it, or {@link #END} past the end of the input or of the look-ahead. */
    int peek(int ahead) throws IOException {
        while (start + ahead >= end) {
            if (ahead > LOOK_AHEAD || !fill()) {
                return END;
            }
        }
        return buffer[start + ahead];
    }

    /** Returns how far ahead the next character is that is not white space. */
    int pastSpace(int ahead) throws IOException {
        while (peek(ahead) != END && Numbers.isSpace((char) peek(ahead))) {
            ahead++;
        }
        return ahead;
    }

    int take() throws IOException {
        int c = peek(0);
        start += c == END ? 0 : 1;
        line += c == '\n' ? 1 : 0;
        return c;
    }

    /** Returns the rest of the line, or null after passing over one that is too long. */
    @Nullable
    String takeLine() throws IOException {
        // Joining pieces needs less memory at its peak than a buffer that doubles.
        List<String> pieces = new ArrayList<>(1);
        long length = 0;
        while (peek(0) != END && buffer[start] != '\n') {
            int from = start;
            while (start < end && buffer[start] != '\n') {
                start++;
            }
            length += start - from;
            requireAnEnd(length);
            if (length <= LONGEST_LINE) {
                pieces.add(new String(buffer, from, start - from));
            }
        }
        take();
        return length > LONGEST_LINE ? null : pieces.size() == 1 ? pieces.get(0) : String.join("", pieces);
    }

    /** A line that is too long costs only its own row, unless it goes on so far that it may never end. */
    void requireAnEnd(long lineLength) throws IOException {
        if (lineLength > 3L * LONGEST_LINE) {
            throw new IOException("line " + line + ": " + LINE_TOO_LONG + ", and nothing after it was read");
        }
    }

    private boolean fill() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        int count = reader.read(buffer, end, buffer.length - end);
        int limit = end + count;
        for (int i = end; i < limit; i++) {
            char c = buffer[i];
            if (c != '\n' || !afterReturn) {
                buffer[end++] = c == '\r' ? '\n' : c;
            }
            afterReturn = c == '\r';
        }
        return count >= 0;
    }
}
