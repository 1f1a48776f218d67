package dev.archery.cli.input.contest;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.archery.cli.input.Json;
import dev.archery.cli.input.Lines;
import dev.archery.cli.input.Table;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * JSON values, one after another or in an array. Jackson is given a line at a time. It cannot find its way again after
 * an error, so a new parser takes over on the next line, if that is a safe place to go on.
 */
final class JsonRows {
    /** A brace that no number follows, or a bracket that is more than one list of numbers on a line. */
    private static final Pattern START =
            Pattern.compile("\\s*+(\\{\\s*+([^\\d+-]|$)|\\[\\s*+([\\[\\]{]|$|\\d++\\s*+,\\s*+\\[))");

    private final Lines lines;
    private final JsonContest contests;
    private JsonParser parser;

    /** The lines on which the array of contests and the current contest began, or 0 outside them. */
    private long arrayLine;

    private long rowLine;

    /** Whether an earlier contest was whole on one line, which suggests that all are meant to be. */
    private boolean oneToALine;

    private boolean hasEnded;

    JsonRows(Lines lines, Defaults defaults) throws IOException {
        this.lines = lines;
        contests = new JsonContest(defaults);
        parser = Json.parser(new Feed());
    }

    static boolean beginWith(String line) {
        return START.matcher(line).lookingAt();
    }

    @Nullable
    Row next() throws IOException {
        try {
            return hasEnded ? null : read();
        } catch (JsonProcessingException | OutOfMemoryError e) {
            // This comes first, since the parser may hold all of the heap.
            parser.close();
            long line = rowLine > 0 ? rowLine : lines.number();
            hasEnded = line == arrayLine || line < lines.number();
            boolean isArrayCutOff =
                    arrayLine > 0 && rowLine == 0 && Json.explain(e).contains("breaks off");
            String loss = hasEnded ? "; reading stopped there" : "";
            lines.skipRestOfLine();
            rowLine = 0;
            hasEnded |= isArrayCutOff;
            parser = Json.parser(new Feed());
            return e instanceof OutOfMemoryError
                    ? new Row.TooLarge(line, loss)
                    : new Row.Bad(
                            line,
                            isArrayCutOff
                                    ? "the array from line " + arrayLine + " is not closed"
                                    : Json.explain(e) + loss);
        }
    }

    private @Nullable Row read() throws IOException {
        if (arrayLine > 0 && parser.getParsingContext().inRoot()) {
            // The bracket that a new parser is fed, to bring it back into the array.
            parser.nextToken();
        }
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            rowLine = lines.number();
            boolean isList = token == JsonToken.START_ARRAY;
            JsonToken first = isList ? parser.nextToken() : token;
            if (isList && arrayLine == 0 && !first.isScalarValue()) {
                arrayLine = rowLine;
                rowLine = lines.number();
                isList = first == JsonToken.START_ARRAY;
                first = isList ? parser.nextToken() : first;
            }
            if (isList || first != JsonToken.END_ARRAY) {
                return row(isList);
            }
            arrayLine = 0;
            rowLine = 0;
        }
        return null;
    }

    /** Reads to the end of the value, also if that is no contest. Only broken syntax is thrown. */
    private Row row(boolean isList) throws IOException {
        Row row;
        try {
            row = new Row.Good(rowLine, isList ? contests.ofList(parser) : contests.ofObject(parser));
        } catch (IllegalArgumentException e) {
            row = new Row.Bad(rowLine, String.valueOf(e.getMessage()));
        }
        while (parser.getParsingContext().getNestingDepth() > (arrayLine > 0 ? 1 : 0)) {
            parser.nextToken();
        }
        oneToALine |= rowLine == lines.number();
        lines.endRow();
        rowLine = 0;
        return row;
    }

    private final class Feed extends Reader {
        boolean owesABracket = arrayLine > 0;
        char lastVisible;

        @Override
        public int read(char[] buffer, int offset, int room) throws IOException {
            if (owesABracket) {
                owesABracket = false;
                buffer[offset] = '[';
                return 1;
            }
            boolean beginsALine = !lines.isInALine();
            if (beginsALine && breaksOff()) {
                return -1;
            }
            int count = lines.read(buffer, offset, room);
            if (beginsALine && count > 0 && buffer[offset] == '`' && Table.isEmpty(new String(buffer, offset, count))) {
                // Of Markdown's code fence, only the line's end is left.
                buffer[offset] = '\n';
                return 1;
            }
            for (int at = offset + count - 1; at >= offset; at--) {
                if (buffer[at] > ' ') {
                    lastVisible = buffer[at];
                    break;
                }
            }
            return count;
        }

        /**
         * Returns whether a contest that is open at the end of its first line was cut off there, and must not swallow
         * the next. Where it can, this decides without the next line, so that a writer who waits gets an answer.
         */
        private boolean breaksOff() throws IOException {
            return arrayLine == 0
                    && rowLine == lines.number()
                    && parser.getParsingContext().getNestingDepth() > 0
                    && !(parser.getParsingContext().inArray()
                            && parser.getParsingContext().getParent().inRoot()
                            && lastVisible == '[')
                    && ((oneToALine && ":[,{".indexOf(lastVisible) < 0)
                            || lines.ahead().startsWith("{"));
        }

        @Override
        public void close() {}
    }
}
