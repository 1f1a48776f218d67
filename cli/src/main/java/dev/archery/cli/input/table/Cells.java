package dev.archery.cli.input.table;

import dev.archery.cli.input.Numbers;
import java.util.List;
import java.util.regex.Pattern;

/** Tells what the cells of a row are meant as, be they valid or not. */
final class Cells {
    private static final Pattern LIST = Pattern.compile(
            "(?s)(\\d++[\\s,]*+)?[\\[{(]\\s*+[-+]?\\d.*|[-+]?\\d[\\d.]*+([eE][-+]?\\d+)?[\\s,;]++[-+]?\\d.*|.*solution\\(\\d.*");

    private Cells() {}

    static String at(List<String> cells, int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    static long number(List<String> cells, int column) {
        return Numbers.whole(at(cells, column), () -> "cell " + (column + 1));
    }

    static boolean isList(String cell) {
        return !Numbers.looksLikeOne(cell) && LIST.matcher(cell).matches();
    }

    static boolean holdsNumbers(String cell) {
        return Numbers.looksLikeOne(cell) || LIST.matcher(cell).matches();
    }

    /** Returns whether they are a contest rather than words. One cell is enough only if the delimiter is in no doubt. */
    static boolean areData(List<String> cells, int fewest) {
        List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
        long numbers = filled.stream().filter(Numbers::looksLikeOne).count();
        return filled.size() >= fewest
                && (Numbers.looksLikeOne(filled.get(0))
                        || (numbers > 1 && 2 * numbers >= filled.size())
                        || filled.stream().anyMatch(Cells::isList));
    }
}
