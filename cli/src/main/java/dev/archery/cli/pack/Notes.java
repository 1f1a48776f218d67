package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells a note under a table from a last item whose numbers are missing. */
final class Notes {
    /** How a note begins, if it says that it is one. */
    static final Pattern MARKER = Pattern.compile(
            "(?is)(notes?|sources?|remarks?|comments?|n\\.?b\\.?|출처|비고|참고|메모|단위|주) ?([:)].*)?|([*※†]|# |// ).*");

    /** As database shells print it. */
    private static final Pattern ROW_COUNT =
            Pattern.compile("\\(\\d+ ?(rows?|개? ?행).*\\)|\\d+ rows? (in set|selected).*");

    private static final Pattern SENTENCE = Pattern.compile("(?s)\\S+ \\S+ \\S.*");

    private Notes() {}

    /** Returns the index of the row at which the notes begin, or the number of rows if there are none. */
    static int start(List<Cells> rows, Columns columns, FileOptions options) {
        int start = rows.size();
        for (int index = rows.size() - 1; index > 0; index--) {
            Cells row = rows.get(index);
            String text = String.join(" ", row.filled());
            boolean isACount = ROW_COUNT.matcher(text).matches();
            boolean hasAnItemsNumber =
                    Amount.isIn(row, columns.of(Role.WEIGHT)) || Amount.isIn(row, columns.of(Role.VALUE));
            if (options.confirms(row.line()) || (hasAnItemsNumber && !isACount)) {
                break;
            }
            boolean isSetApart = row.line() > rows.get(index - 1).line() + 1;
            if (isACount || MARKER.matcher(text).matches() || (isSetApart && isProse(row, text))) {
                start = index;
            }
        }
        return start;
    }

    private static boolean isProse(Cells row, String text) {
        return SENTENCE.matcher(text).matches()
                && (row.areBySpaces() || IntStream.range(0, row.size()).noneMatch(column -> Amount.isIn(row, column)));
    }
}
