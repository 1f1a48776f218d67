package dev.archery.cli.input.contest;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.Header;
import dev.archery.cli.input.InputText;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A line that may be the header of a table of contests, and how sure that is. */
record Heading(Header header, RingLabels labels, Kind kind) {
    enum Kind {
        /** It names the hits or the rings, as no contest does. */
        SURE,
        /** It is the board's values or its indices, and could be a contest too. */
        NUMBERS,
        /** It has only words, and could be a title too. */
        WORDS,
        NONE
    }

    private static final String KEYS = "(?i)#|id|no\\.?|index|name|이름|번호";

    /** The names of columns that stand before the rings, and of any that stand beside them. */
    private static final Pattern KEY = Pattern.compile(KEYS);

    private static final Pattern ASIDE =
            Pattern.compile(KEYS + "|player|team|notes?|comments?|memo|result|answer|expected|return|비고|메모|결과");

    static Heading of(Cells line, Defaults board) {
        RingLabels labels = new RingLabels(line, board);
        return new Heading(new Header(line), labels, kind(line, labels, board));
    }

    private static Kind kind(Cells line, RingLabels labels, Defaults board) {
        List<String> filled = line.filled();
        boolean isARow = Headless.isARow(line, board);
        if (labels.areRings() && !labels.areBare() && !isARow) {
            return Kind.SURE;
        } else if (labels.areRings() && labels.areBare() && labels.count() > 1) {
            boolean isKeyed = KEY.matcher(filled.get(0)).matches() || Field.named(filled.get(0)) != null;
            if ((isKeyed && labels.areDistinct()) || (board.isThePuzzles() && labels.areInTheBoardsOrder())) {
                return Kind.SURE;
            }
            return labels.couldBeValues() || labels.countUp() ? Kind.NUMBERS : Kind.NONE;
        } else if (isARow) {
            return Kind.NONE;
        } else if (filled.stream().anyMatch(name -> Field.named(name) == Field.INFO)) {
            return Kind.SURE;
        }
        boolean hasAField = !line.areBySpaces()
                && filled.stream().anyMatch(name -> Field.named(name) != null || Field.meantBy(name) != null);
        return hasAField || filled.size() >= Math.max(2, board.rings()) ? Kind.WORDS : Kind.NONE;
    }

    /** Returns whether its rings are labelled by numbers alone, so that a row could look the same. */
    boolean isBare() {
        return labels.areBare() && labels.areRings();
    }

    Cells names() {
        return header.names();
    }

    /** Returns the column of each ring, where the hits are not in one column. */
    int[] rings(Batch.Options options) {
        if (labels.areRings()) {
            return labels.columns(options.columns());
        }
        int[] columns = IntStream.range(0, header.width())
                .filter(column -> Field.named(names().get(column)) == null
                        && !names().get(column).isEmpty()
                        && !ASIDE.matcher(names().get(column)).matches())
                .toArray();
        if (columns.length != options.defaults().rings()) {
            names().stream().filter(name -> Field.named(name) == null).forEach(Field::requireUnrelated);
            throw new IllegalArgumentException("the header has no info column, and not one for each of the board's "
                    + options.defaults().rings() + " rings, but " + InputText.quote(names().filled())
                    + "; label the rings as in 'Ring 10', or call a column that is no ring 'name' or 'note'");
        } else if (options.columns() != Batch.Columns.INDEX) {
            throw new IllegalArgumentException("the header, from " + InputText.quote(names().get(columns[0]))
                    + " on, does not say which ring is which; give --columns index if they are in the board's order");
        }
        return columns;
    }
}
