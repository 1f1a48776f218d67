package dev.archery.cli.input.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Lines;
import dev.archery.cli.input.Row;
import java.io.IOException;
import java.io.Reader;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * JSON objects or lists, one after another or in an array, on one line or many. A parser cannot find its way again
 * after an error, so a new one takes over then.
 */
public final class JsonRows {
    /** A brace that no number follows, or a bracket that is more than one list of numbers on a line. */
    public static final Pattern START =
            Pattern.compile(InputText.SPACE + "*(\\{\\s*[^\\d\\s+-]|\\[\\h*([\\n\\[\\]{]|\\d+\\h*,\\h*\\[))");

    private static final Pattern BETWEEN = Pattern.compile("[\\s,]|" + InputText.SPACE);
    private static final Pattern NUMBER = Pattern.compile("\\s*[-\\d]");
    private static final Pattern OBJECT = Pattern.compile("\\{");
    private static final Pattern ANOTHER_VALUE = Pattern.compile("\\{|[\\]}]\\W*\\[");
    private static final Pattern END_OF_ELEMENT = Pattern.compile("[,\\]{\\n]");

    private final Lines lines;
    private final Defaults defaults;
    private final Value value = new Value();
    private @Nullable JsonContest reader;

    /** The line on which the array began, or 0 outside one. */
    private long arrayLine;

    /** Whether an earlier value was whole on one line, which suggests that all are meant to be. */
    private boolean oneToALine;

    private boolean hasEnded;

    public JsonRows(Lines lines, Defaults defaults) {
        this.lines = lines;
        this.defaults = defaults;
    }

    public @Nullable Row next() throws IOException {
        while (!hasEnded) {
            long line = lines.number();
            int c = lines.read();
            if (c < 0) {
                hasEnded = true;
                return arrayLine == 0 ? null : new Row.Bad(line, "the array from line " + arrayLine + " is not closed");
            } else if (c == '{' || (c == '[' && (arrayLine > 0 || lines.continuesWith(NUMBER)))) {
                value.begin(line, c);
                return read();
            } else if (c == '[' || (c == ']' && arrayLine > 0)) {
                arrayLine = c == '[' ? line : 0;
            } else if (c > ' '
                    && c != ','
                    && !BETWEEN.matcher(Character.toString(c)).matches()) {
                String stray = (char) c + (arrayLine > 0 ? restOfElement() : restOfLine());
                if (!stray.matches(InputText.FENCE)) {
                    return new Row.Bad(line, "expected a JSON object, but found " + InputText.quote(stray));
                }
            }
        }
        return null;
    }

    private Row read() throws IOException {
        try {
            Row row = reader().read(value.line);
            oneToALine |= lines.number() == value.line;
            return row;
        } catch (JsonProcessingException | OutOfMemoryError e) {
            reader = null;
            // The next line is a safe place to go on only where each value has a line to itself.
            boolean isAtLineEnd = value.last == '\n' || value.last < 0;
            hasEnded = arrayLine == value.line || lines.number() > value.line + (isAtLineEnd ? 1 : 0);
            String rest = hasEnded || isAtLineEnd ? "" : (char) value.lastVisible + restOfLine();
            boolean losesMore = value.braces > 1 || ANOTHER_VALUE.matcher(rest).find();
            String loss = hasEnded ? "; reading stopped there" : losesMore ? "; the rest of the line was not read" : "";
            return e instanceof JsonProcessingException syntax
                    ? new Row.Bad(value.line, JsonContest.explain(syntax) + loss)
                    : new Row.TooLarge(value.line, loss);
        }
    }

    private JsonContest reader() throws IOException {
        reader = reader != null && reader.isYoung() ? reader : JsonContest.on(value, defaults);
        return reader;
    }

    private String restOfLine() throws IOException {
        return Objects.requireNonNullElse(lines.readLine(), "");
    }

    private String restOfElement() throws IOException {
        StringBuilder rest = new StringBuilder();
        for (int c; !lines.continuesWith(END_OF_ELEMENT) && (c = lines.read()) >= 0; ) {
            rest.append(rest.length() <= 40 ? Character.toString(c) : "");
        }
        return rest.toString();
    }

    /** Gives the parser nothing past a closing bracket until it asks, so that it never takes a part of the next value. */
    private final class Value extends Reader {
        long line;
        boolean hasGivenTheOpener;
        int last;
        int lastVisible;

        /** Counts opening braces. In broken JSON a second may begin the next contest, as in a log cut off and added to. */
        long braces;

        void begin(long firstLine, int opener) {
            line = firstLine;
            hasGivenTheOpener = false;
            last = opener;
            braces = 0;
        }

        @Override
        public int read(char[] buffer, int offset, int room) throws IOException {
            if (last == '\n' && breaksOff()) {
                return -1;
            }
            last = hasGivenTheOpener ? lines.read() : last;
            hasGivenTheOpener = true;
            if (last < 0) {
                return -1;
            }
            buffer[offset] = (char) last;
            int count = last == ']' || last == '}' || last == '\n'
                    ? 1
                    : 1 + lines.readThroughABracket(buffer, offset + 1, room - 1);
            for (int at = offset; at < offset + count; at++) {
                braces += buffer[at] == '{' ? 1 : 0;
                lastVisible = buffer[at] > ' ' ? buffer[at] : lastVisible;
            }
            return count;
        }

        /** Where it can, this decides without the next line, so that a program that waits for its answer gets one. */
        private boolean breaksOff() throws IOException {
            return arrayLine == 0
                    && lines.number() == line + 1
                    && ((oneToALine && ":[,{".indexOf(lastVisible) < 0) || lines.continuesWith(OBJECT));
        }

        @Override
        public void close() {}
    }
}
