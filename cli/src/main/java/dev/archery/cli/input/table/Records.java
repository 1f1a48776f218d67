package dev.archery.cli.input.table;

import dev.archery.cli.input.Lines;
import dev.archery.cli.input.Numbers;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A table's lines, joined where a quoted cell has a line break. Left to a CSV parser, a stray quote would eat all rows after it. */
final class Records {
    /** The text is empty if the record has a flaw. */
    record Entry(long line, String text, @Nullable String flaw) {}

    private static final int MOST_LINES_IN_A_CELL = 1_000;
    private static final String QUOTED = "(?:[^\"]++|\"\")*+";
    private static final Pattern QUOTED_CELL = Pattern.compile("(?:^|[,;\\t|])\\h*+\"" + QUOTED + "(\")?");
    private static final Pattern GOES_ON = Pattern.compile(QUOTED + "(\"\\h*([,;\\t|].*)?)?");

    private final Lines lines;
    private final Deque<Entry> unread = new ArrayDeque<>();

    Records(Lines lines) {
        this.lines = lines;
    }

    boolean hasUnread() {
        return !unread.isEmpty();
    }

    @Nullable
    Entry next() throws IOException {
        Entry first = nextLine();
        if (first == null || !endsInQuotes(first.text())) {
            return first;
        }
        Deque<Entry> more = new ArrayDeque<>();
        StringBuilder joined = new StringBuilder(first.text());
        for (Entry line = nextLine(); line != null; line = nextLine()) {
            more.push(line);
            joined.append('\n').append(line.text());
            if (!GOES_ON.matcher(line.text()).matches()
                    || line.flaw() != null
                    || more.size() > MOST_LINES_IN_A_CELL
                    || joined.length() > Lines.LONGEST) {
                break;
            }
            if (!endsInQuotes("\"" + line.text())) {
                return new Entry(first.line(), joined.toString(), null);
            }
        }
        more.forEach(unread::push);
        return new Entry(first.line(), "", "a quote is opened and not closed");
    }

    private static boolean endsInQuotes(String text) {
        return text.indexOf('"') >= 0 && QUOTED_CELL.matcher(text).results().anyMatch(cell -> cell.start(1) < 0);
    }

    private @Nullable Entry nextLine() throws IOException {
        long number = lines.number();
        String text = unread.isEmpty() ? lines.readLine() : null;
        if (text == null) {
            return unread.poll();
        }
        // Where files were joined, a mark of the encoding stands before a quote as any invisible space might.
        int start = text.length() > 1 && text.charAt(0) > 127 && Numbers.isSpace(text.charAt(0)) ? 1 : 0;
        return text.length() > Lines.LONGEST
                ? new Entry(number, "", "the line is longer than the limit of 50,000,000 characters")
                : new Entry(number, text.substring(start), null);
    }
}
