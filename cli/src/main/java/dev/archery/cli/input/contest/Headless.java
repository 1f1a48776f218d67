package dev.archery.cli.input.contest;

import dev.archery.Contest;
import dev.archery.cli.input.Cells;
import dev.archery.cli.input.Header;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads rows that have no header: perhaps {@code n}, then the hits as cells or as one list, and perhaps words on either
 * side. A row with {@code n} that has lost a cell looks just like a whole row without, so the rows above it decide.
 */
final class Headless {
    /** A bracket and a number, perhaps after {@code n} or in a call. A label such as {@code [10점]} is none. */
    private static final String IN_BRACKETS =
            "(?:\\d++[\\s,]*+|[\\w.]*solution)?[\\[{(]\\s*+[-+]?\\d++[\\s.,;eE\\]})].*";

    private static final String BARE = "[-+]?\\d[\\d.]*+[\\s,;]++[-+]?\\d[-+\\d\\s.,;eE]*+";
    private static final Pattern LIST = Pattern.compile(IN_BRACKETS + "|" + BARE, Pattern.DOTALL);

    private final Defaults defaults;
    private boolean hasSeenN;
    private boolean hasSeenBare;

    Headless(Defaults defaults) {
        this.defaults = defaults;
    }

    /** Returns whether a line is meant as a contest, even a bad one, and so is no title. */
    static boolean isARow(Cells line, Defaults board) {
        int numbers = 0;
        for (int column = 0; column < line.size(); column++) {
            if (line.isNumber(column) ? 2 * ++numbers > board.rings() : isList(line, column)) {
                return true;
            }
        }
        int filled = line.filled().size();
        return numbers > 0 && (numbers == filled || (!line.areBySpaces() && numbers > 1 && 2 * numbers >= filled));
    }

    private static boolean isList(Cells row, int column) {
        return !row.isNumber(column)
                && LIST.matcher(InputText.tidy(row.get(column))).matches();
    }

    private static boolean isWord(Cells row, int column) {
        return !row.isNumber(column) && !isList(row, column);
    }

    Contest read(Cells row) {
        int from = 0;
        int to = row.size();
        while (from < to && isWord(row, from)) {
            from++;
        }
        while (to > from && isWord(row, to - 1)) {
            to--;
        }
        if (from == to) {
            throw new IllegalArgumentException("there are no hits in " + InputText.quote(String.join(",", row)));
        } else if (row.areBySpaces() && (from > 1 || to < row.size())) {
            throw new IllegalArgumentException(
                    "spaces can separate cells only if no more than the first is a word" + Header.SAVE_AS_CSV);
        }
        Typed typed = isList(row, from) || (isList(row, from + 1) && !row.isNumber(from + 2))
                ? ofList(row, from, to)
                : ofCells(row, from, to);
        if (typed.isBare() && hasSeenN) {
            throw new IllegalArgumentException("a number is missing: earlier rows have n and then the hits");
        } else if (typed.isBare() && !hasSeenBare && to < row.size() && typed.missingLastCount() >= 0) {
            throw new IllegalArgumentException("these could be the hits, or n and the hits with "
                    + InputText.quote(row.get(to)) + " for the last; add a header");
        }
        Contest contest = typed.contest(defaults);
        hasSeenBare |= typed.isBare();
        hasSeenN |= !hasSeenBare && typed.n() != null;
        return contest;
    }

    private Typed ofCells(Cells row, int from, int to) {
        // With too few numbers, the words or the gap beside them are where the fault lies.
        if (to - from < defaults.rings() && row.size() >= defaults.rings()) {
            row.whole(from > 0 ? from - 1 : to);
        }
        long[] numbers = new long[to - from];
        for (int column = from; column < to; column++) {
            numbers[column - from] = row.whole(column);
        }
        return Typed.of(numbers, defaults);
    }

    /** The cells are a typed contest, which the separator may have cut up. */
    private Typed ofList(Cells row, int from, int to) {
        boolean hasAnAnswer = to - from > 1 && isList(row, to - 1) && isList(row, to - 2);
        List<String> pieces = row.subList(from, hasAnAnswer ? to - 1 : to);
        Typed typed = Typed.parse(String.join(",", pieces), defaults);
        if (hasAnAnswer && (typed.n() == null || !isAnAnswer(row.get(to - 1), typed.n()))) {
            throw new IllegalArgumentException(
                    "the row has several lists; put each contest on a line of its own, or add a header");
        }
        return typed;
    }

    /** The puzzle's own table has n, the hits and the answer. */
    private static boolean isAnAnswer(String list, long arrows) {
        return list.equals("[-1]")
                || Arrays.stream(Numbers.list(list, "the answer")).sum() == arrows;
    }
}
