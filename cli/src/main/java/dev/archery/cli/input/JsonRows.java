package dev.archery.cli.input;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** JSON objects one after another or in an array, on one line or many. A broken one costs only its own row. */
final class JsonRows {
    private final Text text;
    private final JsonContest parser;
    private final JsonFrame frame;

    /** The line on which the array began, or 0 outside one. */
    private long arrayLine;

    JsonRows(Text text, Defaults defaults) {
        this.text = text;
        parser = new JsonContest(defaults);
        frame = new JsonFrame(text);
    }

    /** Tells JSON from hits in brackets or braces, without looking past a line that could be a row. */
    static boolean startsHere(Text text) throws IOException {
        int at = 0;
        while (text.peek(at) != '\n' && text.peek(at) != Text.END && Numbers.isSpace((char) text.peek(at))) {
            at++;
        }
        if (text.peek(at) == '{') {
            int next = text.peek(text.pastSpace(at + 1));
            return !Character.isDigit(next) && next != '-' && next != '+';
        }
        return text.peek(at) == '[' && opensObjects(text, at + 1);
    }

    private static boolean opensObjects(Text text, int at) throws IOException {
        int next = text.peek(text.pastSpace(at));
        return next == '{' || next == ']' || next == Text.END || text.peek(at) == '\n';
    }

    @Nullable
    Row next() throws IOException {
        while (true) {
            int c = text.peek(0);
            long line = text.line();
            if (c == Text.END) {
                long unclosed = arrayLine;
                arrayLine = 0;
                return unclosed == 0 ? null : new Row.Bad(line, "the array from line " + unclosed + " is not closed");
            } else if (c == '{') {
                return readObject(line);
            } else if (c == '[' && arrayLine == 0 && opensObjects(text, 1)) {
                arrayLine = line;
            } else if (c == ']' && arrayLine > 0) {
                arrayLine = 0;
            } else if (c != ',' && !Numbers.isSpace((char) c)) {
                String stray = skipStray();
                if (!Table.isFence(stray)) {
                    return new Row.Bad(line, "expected a JSON object, but found " + Numbers.quote(stray));
                }
            }
            text.take();
        }
    }

    private Row readObject(long line) throws IOException {
        frame.begin(arrayLine > 0);
        Row row = parser.read(line, frame);
        frame.skipRest();
        return frame.isTooLong() ? new Row.Bad(line, Text.LINE_TOO_LONG) : row;
    }

    /** Passes over the rest of the line, or of one element in an array, and returns how it began. */
    private String skipStray() throws IOException {
        StringBuilder start = new StringBuilder();
        Nesting nesting = new Nesting();
        for (long length = 0; ; length++) {
            int c = text.peek(0);
            boolean inArray = arrayLine > 0;
            boolean elementEnds = inArray && length > 0 && nesting.isOutside() && (c == ',' || c == ']');
            if (c == Text.END
                    || elementEnds
                    || (c == '\n' && (!inArray || nesting.isOutside() || nesting.inString()))) {
                return start.toString();
            }
            text.requireAnEnd(length);
            nesting.follow((char) text.take());
            if (start.length() <= 40) {
                start.append((char) c);
            }
        }
    }
}
