package dev.archery.cli.input.table;

import dev.archery.Contest;
import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.Numbers;
import dev.archery.cli.input.Typed;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The layout of a table without a header: perhaps {@code n}, then the hits as cells or as one list, and perhaps words
 * on either side.
 *
 * <p>A row with {@code n} that has lost a cell looks just like a whole row without. So once a row has had {@code n},
 * that is expected of the others, and the first row is refused if there is a sign that it lost one.
 */
final class Headless implements Layout {
    private static final Pattern LIST = Pattern.compile(
            "(?s)(\\d+[\\s,]*)?[\\[{(]\\s*[-+]?\\d.*|[-+]?\\d[\\d.]*+([eE][-+]?\\d+)?[\\s,;\\u00A0]++[-+]?\\d.*|.*solution\\(\\d.*");

    private final Defaults defaults;
    private boolean seenN;
    private boolean seenBare;

    Headless(Defaults defaults) {
        this.defaults = defaults;
    }

    /** Returns whether the cells are meant as a contest, be it a valid one or not, rather than as words. */
    static boolean isData(List<String> cells) {
        List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
        long numbers = filled.stream().filter(Numbers::looksLikeOne).count();
        return !filled.isEmpty()
                && (Numbers.looksLikeOne(filled.get(0))
                        || (numbers > 1 && 2 * numbers >= filled.size())
                        || filled.stream().anyMatch(Headless::isList));
    }

    private static boolean isList(String cell) {
        return !Numbers.looksLikeOne(cell) && LIST.matcher(cell).matches();
    }

    static long number(List<String> cells, int column) {
        String cell = Header.cell(cells, column);
        long plain = Numbers.plain(cell);
        return plain >= 0 ? plain : Numbers.whole(cell, "cell " + (column + 1));
    }

    @Override
    public Reading read(List<String> cells) {
        int from = 0;
        int to = cells.size();
        while (from < to && !holdsNumbers(cells.get(from))) {
            from++;
        }
        while (to > from && !holdsNumbers(cells.get(to - 1))) {
            to--;
        }
        if (from == to) {
            throw new IllegalArgumentException("there are no hits in " + Numbers.quote(String.join(",", cells)));
        }
        Typed typed = read(cells, from, to);
        boolean endsInWords = to < cells.size();
        return new Reading(typed.hits(defaults), () -> contest(typed, endsInWords));
    }

    private Contest contest(Typed typed, boolean endsInWords) {
        if (typed.isBare(defaults)) {
            if (seenN) {
                throw new IllegalArgumentException("a number is missing: earlier rows have n and then the hits");
            }
            if (!seenBare && endsInWords && typed.couldBeCutShort()) {
                throw new IllegalArgumentException(
                        "this could be n and the hits without their last; a header or brackets settle it");
            }
            seenBare = true;
        }
        Contest contest = typed.contest(defaults);
        seenN |= !seenBare && typed.hasN(defaults);
        return contest;
    }

    private Typed read(List<String> cells, int from, int to) {

        int list = isList(cells.get(from)) ? from : from + 1;
        if (list < to
                && isList(cells.get(list))
                && cells.subList(list + 1, to).stream().noneMatch(Numbers::looksLikeOne)) {
            Typed typed = list == from
                    ? Typed.parse(cells.get(list))
                    : Typed.of(number(cells, from), Numbers.list(cells.get(list), "the hits"));
            requireOnlyAnAnswer(cells.subList(list + 1, to), typed);
            return typed;
        }
        if (isList(cells.get(from))) {
            return Typed.parse(String.join(",", cells.subList(from, to)));
        }
        // With too few numbers, the words or the gap beside them are where the fault lies.
        if (to - from < defaults.rings() && cells.size() >= defaults.rings()) {
            number(cells, from > 0 ? from - 1 : to);
        }
        long[] numbers = new long[to - from];
        for (int column = from; column < to; column++) {
            numbers[column - from] = number(cells, column);
        }
        return Typed.of(numbers);
    }

    /** One more list is an expected answer, as in the puzzle's own table, unless it is a contest with other arrows. */
    private void requireOnlyAnAnswer(List<String> rest, Typed typed) {
        List<String> lists = rest.stream().filter(Headless::isList).toList();
        long[] other = lists.size() == 1 && !lists.get(0).contains("-")
                ? Numbers.list(lists.get(0), "the answer")
                : new long[0];
        if (lists.size() > 1
                || (other.length == defaults.rings()
                        && Defaults.sum(other, 0) != typed.contest(defaults).arrows())) {
            throw new IllegalArgumentException(
                    "the row has several lists; put each contest on a line of its own, or name the columns");
        }
    }

    static boolean isWords(String cell) {
        return !cell.isEmpty() && !holdsNumbers(cell);
    }

    static boolean holdsNumbers(String cell) {
        return Numbers.looksLikeOne(cell) || isList(cell);
    }
}
