package dev.archery.cli.input;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table's records: its lines, joined where a quoted cell has a line break. A CSV parser would do that too, but lets
 * one stray quote swallow every row after it.
 */
final class Records {
    /** The text is null if the record cannot be read, and the flaw says why. */
    record Entry(long line, @Nullable String text, String flaw) {}

    private enum Quote {
        CLOSED,
        OPEN,
        STRAY
    }

    private static final int MOST_LINES_IN_A_CELL = 1_000;
    private static final String DELIMITERS = ",;\t|";

    private final Text text;
    private final Deque<Entry> unread = new ArrayDeque<>();

    Records(Text text) {
        this.text = text;
    }

    /** Returns whether lines have been read ahead, in search of a closing quote. */
    boolean hasUnread() {
        return !unread.isEmpty();
    }

    @Nullable
    Entry next() throws IOException {
        Entry first = nextLine();
        if (first == null || first.text() == null || scan(first.text(), false) != Quote.OPEN) {
            return first;
        }
        List<Entry> more = new ArrayList<>();
        StringBuilder joined = new StringBuilder(first.text());
        Quote quote = Quote.OPEN;
        while (quote == Quote.OPEN && more.size() < MOST_LINES_IN_A_CELL && joined.length() < Text.LONGEST_LINE) {
            Entry line = nextLine();
            if (line == null) {
                break;
            }
            more.add(line);
            quote = line.text() == null ? Quote.STRAY : scan(line.text(), true);
            joined.append('\n').append(line.text());
        }
        if (quote == Quote.CLOSED) {
            return new Entry(first.line(), joined.toString(), "");
        }
        for (int i = more.size() - 1; i >= 0; i--) {
            unread.push(more.get(i));
        }
        return new Entry(first.line(), null, "a quote is opened and not closed");
    }

    private @Nullable Entry nextLine() throws IOException {
        if (!unread.isEmpty() || text.peek(0) == Text.END) {
            return unread.poll();
        }
        return new Entry(text.line(), text.takeLine(), Text.LINE_TOO_LONG);
    }

    /** A quote opens a cell only at its start, and closes it only at its end. */
    private static Quote scan(String line, boolean open) {
        for (int at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) {
            if (!open) {
                open = isCellEdge(line, at, -1);
            } else if (line.startsWith("\"\"", at)) {
                at++;
            } else if (isCellEdge(line, at, 1)) {
                open = false;
            } else {
                return Quote.STRAY;
            }
        }
        return open ? Quote.OPEN : Quote.CLOSED;
    }

    private static boolean isCellEdge(String line, int quote, int step) {
        int at = quote + step;
        while (at >= 0 && at < line.length() && line.charAt(at) != '\t' && Numbers.isSpace(line.charAt(at))) {
            at += step;
        }
        return at < 0 || at == line.length() || DELIMITERS.indexOf(line.charAt(at)) >= 0;
    }
}
