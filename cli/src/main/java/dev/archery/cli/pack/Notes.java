package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a note under a table from a last item whose numbers are missing. */
final class Notes {
    /** How a note begins, if it says that it is one. */
    static final Pattern MARKER = Pattern.compile(
            "(?is)(notes?|sources?|remarks?|comments?|n\\.?b\\.?|출처|비고|참고|메모|단위|주) ?([:)].*)?|([*※†]|# |// ).*");

    /** As database shells print it. */
    private static final Pattern ROW_COUNT =
            Pattern.compile("\\(\\d+ ?(rows?|개? ?행).*\\)|\\d+ rows? (in set|selected).*");

    private static final Pattern SENTENCE = Pattern.compile("(?s)\\p{L}\\S* \\S+ \\S.*");

    private Notes() {}

    /** Returns the index of the row at which the notes begin, or the number of rows if there are none. */
    static int start(Sheet sheet, Columns columns, FileOptions options) {
        List<Cells> rows = sheet.rows();
        int start = rows.size();
        for (int index = rows.size() - 1;
                index > 0 && !options.confirms(rows.get(index).line());
                index--) {
            Cells row = rows.get(index);
            String text = String.join(" ", row.filled());
            boolean hasAnItemsNumber =
                    Amount.isIn(row, columns.of(Role.WEIGHT)) || Amount.isIn(row, columns.of(Role.VALUE));
            if (ROW_COUNT.matcher(text).matches()
                    || (!hasAnItemsNumber && MARKER.matcher(text).matches())) {
                start = index;
            } else if (hasAnItemsNumber || (row.filled().size() > 1 && !row.areBySpaces())) {
                break;
            } else if (sheet.blank().contains(row.line() - 1)
                    && SENTENCE.matcher(text).matches()) {
                start = index;
            }
        }
        return start;
    }
}
