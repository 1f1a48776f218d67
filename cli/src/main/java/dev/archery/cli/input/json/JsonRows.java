package dev.archery.cli.input.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.Lines;
import dev.archery.cli.input.Numbers;
import dev.archery.cli.input.Row;
import java.io.IOException;
import java.io.Reader;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** JSON objects or lists, one after another or in an array, on one line or many. Jackson reads them one at a time. */
public final class JsonRows {
    /** A brace that no number follows, or a bracket that opens more than one list of numbers. */
    private static final Pattern START = Pattern.compile("(?s)[\\h\\uFEFF]*(\\{\\s*[^\\d\\s+-]?|\\[\\h*[\\n\\[\\]{]?)");

    private final Lines lines;
    private final JsonContest parser;
    private final Feed feed = new Feed();

    /** The line on which the array began, or 0 outside one. */
    private long arrayLine;

    /** Whether an earlier object was whole on one line, which suggests that all are meant to be. */
    private boolean oneToALine;

    public JsonRows(Lines lines, Defaults defaults) {
        this.lines = lines;
        parser = new JsonContest(defaults);
    }

    /** Tells JSON from hits in brackets or braces, without looking past a line that could be a row. */
    public static boolean startHere(Lines lines) throws IOException {
        return START.matcher(lines.peekUntil(ahead -> !ahead.toString().matches("[\\h\\uFEFF]*(\\{\\s*|\\[\\h*)?")))
                .matches();
    }

    public @Nullable Row next() throws IOException {
        while (true) {
            long line = lines.number();
            int c = lines.read();
            if (c < 0) {
                long unclosed = arrayLine;
                arrayLine = 0;
                return unclosed == 0 ? null : new Row.Bad(line, "the array from line " + unclosed + " is not closed");
            } else if (c == '{' || (c == '[' && (arrayLine > 0 || beginsANumber()))) {
                return readValue(line, (char) c);
            } else if (c == '[' || (c == ']' && arrayLine > 0)) {
                arrayLine = c == '[' ? line : 0;
            } else if (c != ',' && !Numbers.isSpace((char) c)) {
                String stray = skipStray((char) c);
                if (!stray.strip().matches("```[A-Za-z]*")) {
                    return new Row.Bad(line, "expected a JSON object, but found " + Numbers.quote(stray));
                }
            }
        }
    }

    private boolean beginsANumber() throws IOException {
        return lines.peekUntil(ahead -> !ahead.toString().isBlank()).strip().matches("[-\\d]");
    }

    /** Passes over the rest of the line, or in an array up to the next element that could be a contest. */
    private String skipStray(char first) throws IOException {
        StringBuilder stray = new StringBuilder().append(first);
        while (arrayLine == 0 || !lines.peekUntil(ahead -> true).matches("[\\[\\]{]")) {
            int c = lines.read();
            if (c < 0 || c == '\n') {
                break;
            }
            stray.append(stray.length() <= 40 ? String.valueOf((char) c) : "");
        }
        return stray.toString();
    }

    private Row readValue(long line, char opener) throws IOException {
        feed.begin(line, opener);
        try {
            Row row = parser.read(line, feed);
            oneToALine |= lines.number() == line;
            return row;
        } catch (JsonProcessingException e) {
            String cause = feed.length > Lines.LONGEST
                    ? "the object is longer than the limit of 50,000,000 characters"
                    : JsonContest.explain(e);
            return new Row.Bad(line, cause + recover());
        }
    }

    /** A parser cannot find its way again after an error. A line of JSON Lines is over at its end, and anything else is not. */
    private String recover() throws IOException {
        if (feed.isCutOff) {
            return "";
        }
        if (arrayLine == 0 && feed.isCompact && feed.firstLine + (feed.last == '\n' ? 1 : 0) == lines.number()) {
            String rest = feed.last == '\n' ? "" : Objects.requireNonNullElse(lines.readLine(), "");
            return rest.contains("{") ? "; the rest of the line was not read" : "";
        }
        lines.skip(Long.MAX_VALUE);
        arrayLine = 0;
        return "; reading stopped there";
    }

    /** Gives the parser nothing past a closing bracket until it asks, so that it never takes a part of the next value. */
    private final class Feed extends Reader {
        long firstLine;
        long length;
        char last;
        char lastVisible;

        /** Whether the value has more than its bracket on its first line, as in JSON Lines. */
        boolean isCompact;

        boolean isCutOff;

        void begin(long line, char opener) {
            firstLine = line;
            length = 0;
            last = opener;
            isCompact = false;
            isCutOff = false;
        }

        @Override
        public int read(char[] buffer, int offset, int room) throws IOException {
            isCutOff = last == '\n' && breaksOff();
            int count = 0;
            while (count < room && !isCutOff && length <= Lines.LONGEST) {
                int c = length == 0 ? last : lines.read();
                if (c < 0) {
                    isCutOff = count == 0;
                    break;
                }
                last = (char) c;
                buffer[offset + count++] = last;
                lastVisible = last > ' ' ? last : lastVisible;
                isCompact |= length++ > 0 && last > ' ' && lines.number() == firstLine;
                if (last == '}' || last == ']' || last == '\n') {
                    break;
                }
            }
            return count == 0 ? -1 : count;
        }

        /** Where it can, this decides without the next line, so that a program that waits for its answer gets one. */
        private boolean breaksOff() throws IOException {
            return arrayLine == 0
                    && isCompact
                    && lines.number() == firstLine + 1
                    && ((oneToALine && ":[,{".indexOf(lastVisible) < 0) || lines.continuesWith("{"));
        }

        @Override
        public void close() {}
    }
}
