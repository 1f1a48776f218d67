package dev.archery.cli.input;

import java.io.IOException;
import java.io.Reader;

/**
 * Shows the parser one object and then an end of input. A parser cannot find its way again after an error, so this
 * decides where a broken object stops: at a line break in a string, or where the next object evidently begins.
 */
final class JsonFrame extends Reader {
    private final Text text;
    private Nesting nesting = new Nesting();
    private boolean ended = true;
    private boolean tooLong;
    private long lineLength;
    private long firstLine;
    private boolean inArray;

    /** Whether the object has more than its brace on its first line, as in JSON Lines. */
    private boolean compact;

    /** Whether an earlier object was whole on one line, which suggests that all are meant to be. */
    private boolean oneToALine;

    JsonFrame(Text text) {
        this.text = text;
    }

    void begin(boolean inArray) {
        this.inArray = inArray;
        nesting = new Nesting();
        ended = false;
        tooLong = false;
        compact = false;
        lineLength = 0;
        firstLine = text.line();
    }

    boolean isTooLong() {
        return tooLong;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = 0;
        while (count < length && !ended && !tooLong) {
            buffer[offset + count++] = take();
        }
        return count == 0 ? -1 : count;
    }

    void skipRest() throws IOException {
        while (!ended) {
            take();
        }
    }

    private char take() throws IOException {
        boolean onFirstLine = text.line() == firstLine;
        int c = text.take();
        if (c == Text.END || c == '\n') {
            ended = c == Text.END || nesting.inString() || breaksOff(onFirstLine);
            lineLength = 0;
            return ' ';
        }
        compact |= onFirstLine && lineLength > 0 && c > ' ';
        tooLong |= ++lineLength > Text.LONGEST_LINE;
        text.requireAnEnd(lineLength);
        nesting.follow((char) c);
        ended = nesting.isOutsideObjects();
        oneToALine |= ended && onFirstLine;
        return (char) c;
    }

    private boolean breaksOff(boolean onFirstLine) throws IOException {
        boolean likeJsonLines = onFirstLine && compact && !inArray;
        // Deciding this without the next line lets a program that waits for its answer get one.
        if (likeJsonLines && oneToALine && !nesting.isMidSentence()) {
            return true;
        }
        int next = text.pastSpace(0);
        boolean unindented = next == 0 || text.peek(next - 1) == '\n';
        return text.peek(next) == '{' && (!nesting.expectsAValue() || (likeJsonLines && unindented));
    }

    @Override
    public void close() {}
}
