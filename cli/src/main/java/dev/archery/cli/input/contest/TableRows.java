package dev.archery.cli.input.contest;

import dev.archery.Contest;
import dev.archery.cli.input.Cells;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Numbers;
import dev.archery.cli.input.Table;
import dev.archery.cli.input.contest.Heading.Kind;
import dev.archery.cli.shared.Failure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a table of contests. Every line is a row, good or bad, unless it is empty, a header, or a title above one. */
final class TableRows {
    private static final int MOST_TITLES = 100;

    private final Table table;
    private final Batch.Options options;
    private final Defaults board;
    private final Consumer<Row> rows;
    private final Headless headless;
    private final Totals totals = new Totals();
    private final long worth;

    /** Lines of words at the top, as the bad rows that they are if no header comes under them. */
    private final List<Row> titles = new ArrayList<>();

    /** Bad rows without a header do not count, since one may still come under them. */
    private boolean hasRows;

    private @Nullable Heading heading;

    /** It is made at the first row under a header, since until then that may turn out to be a title. */
    private @Nullable Layout layout;

    TableRows(Table table, Batch.Options options, Consumer<Row> rows) {
        this.table = table;
        this.options = options;
        this.rows = rows;
        board = options.defaults();
        headless = new Headless(board);
        worth = Numbers.sum(board.values());
    }

    boolean hasBegun() {
        return hasRows || table.hasReadAhead() || (heading != null && heading.kind() != Kind.WORDS);
    }

    void rejectTitles() {
        titles.forEach(rows);
        titles.clear();
    }

    /** Reads one line, and passes its row on if it is one. Returns false at the end. */
    boolean readLine() throws IOException {
        try {
            if (!table.next()) {
                rejectTitles();
                return false;
            } else if (!table.isEmpty() && (hasRows || !isAboveTheRows())) {
                readRow();
            }
        } catch (IllegalArgumentException e) {
            rejectTitles();
            rows.accept(new Row.Bad(table.line(), String.valueOf(e.getMessage())));
        } catch (OutOfMemoryError e) {
            rejectTitles();
            rows.accept(new Row.TooLarge(table.line(), ""));
        }
        return true;
    }

    private boolean isAboveTheRows() throws IOException {
        if (!options.mayHaveHeader() || titles.size() == MOST_TITLES) {
            return false;
        }
        Heading line = asHeading();
        boolean hasItsShape =
                heading != null && heading.names().size() == line.names().size();
        // Words that do not have the shape of the line under them were no header.
        boolean hasAHeader = hasItsShape || (heading != null && heading.kind() != Kind.WORDS);
        boolean isAHeader = (line.kind() == Kind.SURE && !(hasItsShape && line.isBare()))
                || (line.kind() != Kind.NONE && !hasAHeader);
        if (isAHeader) {
            take(line);
        }
        boolean isATitle = isAHeader
                ? line.kind() == Kind.WORDS
                : !hasAHeader && !Headless.isARow(table.cells(this::isARow), board);
        if (isATitle) {
            heading = isAHeader ? heading : null;
            titles.add(new Row.Bad(
                    table.line(),
                    InputText.quote(table.text())
                            + " is neither a contest nor a header above one; remove it, or add a header under it"));
        }
        return isAHeader || isATitle;
    }

    private Heading asHeading() throws IOException {
        return Heading.of(
                table.cells(cells -> isARow(cells) || Heading.of(cells, board).kind() != Kind.NONE), board);
    }

    private boolean isARow(Cells cells) {
        return Headless.isARow(cells, board);
    }

    private void take(Heading next) {
        if (next.kind() == Kind.NUMBERS && options.columns() == null) {
            throw refusal(
                    next,
                    "this could be a header or a contest; for a header " + RingLabels.WHICH_COLUMNS
                            + "; for a contest give --no-header");
        }
        if (next.kind() != Kind.WORDS) {
            titles.clear();
        }
        heading = next;
        layout = null;
        totals.beginAGroup();
    }

    private void readRow() throws IOException {
        if (heading != null && layout == null) {
            titles.clear();
            try {
                layout = new Layout(heading, options);
            } catch (IllegalArgumentException e) {
                throw refusal(heading, e.getMessage());
            }
        }
        rejectTitles();
        hasRows |= heading != null;
        Cells cells;
        Contest contest;
        try {
            cells = heading == null ? table.cells(this::isARow) : table.cellsUnder(heading.header());
            contest = layout == null ? headless.read(cells) : layout.read(cells);
        } catch (IllegalArgumentException e) {
            if (isAnotherHeader()) {
                return;
            }
            throw e;
        }
        if (!(addsUpLikeAHeader(contest) && isAnotherHeader())) {
            hasRows = true;
            totals.requireNoSummary(cells, contest);
            rows.accept(new Row.Good(table.line(), contest));
        }
    }

    /** Only the values and the indices can be both a header and a contest. This spares most contests the whole test. */
    private boolean addsUpLikeAHeader(Contest contest) {
        long sum = 0;
        for (int ring = 0; ring < contest.rings(); ring++) {
            sum += contest.hits(ring);
        }
        long rings = contest.rings();
        return sum == worth || 2 * sum == rings * (rings - 1) || 2 * sum == rings * (rings + 1);
    }

    /** Where files were joined, each has its header, and not always with the columns in the same order. */
    private boolean isAnotherHeader() throws IOException {
        Heading next = options.mayHaveHeader() ? asHeading() : null;
        if (next == null || next.kind() == Kind.NONE) {
            return false;
        }
        String doubt = "this could be another header or a contest; ";
        if (heading != null && heading.names().equals(next.names())) {
            if (next.kind() == Kind.NUMBERS && !board.isThePuzzles()) {
                throw new IllegalArgumentException(doubt + "remove it, or label the header's rings as in 'Ring 1'");
            }
            totals.beginAGroup();
            return true;
        } else if (next.kind() == Kind.SURE && !next.isBare()) {
            take(next);
            return true;
        } else if (next.isBare()
                && (next.kind() == Kind.SURE
                        || board.isThePuzzles()
                        || (heading != null && sorted(heading).equals(sorted(next))))) {
            throw refusal(next, doubt + "solve the lines from here on as a file of their own, or reword this one");
        }
        return false;
    }

    private static List<String> sorted(Heading heading) {
        return heading.names().stream().sorted().toList();
    }

    private static Failure refusal(Heading heading, @Nullable String cause) {
        return Failure.usage("line " + heading.names().line() + ": " + cause);
    }
}
