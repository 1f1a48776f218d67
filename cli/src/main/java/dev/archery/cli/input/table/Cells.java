package dev.archery.cli.input.table;

import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Numbers;
import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The cells of a row, each parsed once. It tells numbers from lists and words, even if they are invalid. */
final class Cells extends AbstractList<String> {
    private static final Pattern LIST = Pattern.compile(
            "(?s)(\\d++[\\s,]*+)?[\\[{(]\\s*+[-+]?\\d.*|[-+]?\\d[\\d.]*+([eE][-+]?\\d+)?[\\s,;]++[-+]?\\d.*|.*solution\\(\\d.*");
    private static final String[] NO_TEXTS = {};

    /** Negative for a cell that is more than plain digits. */
    private final long[] numbers;

    /** The tidy text of each such cell. */
    private final String[] texts;

    /** Tidies the texts in place. */
    Cells(String[] texts) {
        this.texts = texts;
        numbers = new long[texts.length];
        for (int column = 0; column < texts.length; column++) {
            numbers[column] = Numbers.plain(texts[column]);
            texts[column] = numbers[column] < 0 ? InputText.tidy(texts[column]) : "";
        }
    }

    /** Takes a row that has nothing but plain numbers. */
    Cells(long[] numbers) {
        this.numbers = numbers;
        texts = NO_TEXTS;
    }

    @Override
    public int size() {
        return numbers.length;
    }

    @Override
    public String get(int column) {
        return numbers[column] >= 0 ? Long.toString(numbers[column]) : texts[column];
    }

    /** A column past the end is empty. */
    String at(int column) {
        return column < size() ? get(column) : "";
    }

    private boolean isPlain(int column) {
        return column < size() && numbers[column] >= 0;
    }

    long number(int column) {
        return isPlain(column) ? numbers[column] : number(column, () -> "cell " + (column + 1));
    }

    /** The name says in an error what was read. */
    long number(int column, Supplier<String> name) {
        return isPlain(column) ? numbers[column] : Numbers.whole(at(column), name);
    }

    double amount(int column) {
        return isPlain(column) ? (double) numbers[column] : Numbers.amount(at(column));
    }

    boolean isNumber(int column) {
        return isPlain(column) || Numbers.looksNumeric(at(column));
    }

    boolean isList(int column) {
        return !isPlain(column) && isList(at(column));
    }

    boolean holdsNumbers(int column) {
        return isPlain(column) || holdsNumbers(at(column));
    }

    boolean hasANumber() {
        for (int column = 0; column < size(); column++) {
            if (isNumber(column)) {
                return true;
            }
        }
        return false;
    }

    @Nullable
    String labelOfTotals() {
        for (String text : texts) {
            if (InputText.isALabelOfTotals(text)) {
                return text;
            }
        }
        return null;
    }

    static boolean isList(String cell) {
        return !Numbers.looksNumeric(cell) && LIST.matcher(cell).matches();
    }

    static boolean holdsNumbers(String cell) {
        return Numbers.looksNumeric(cell) || LIST.matcher(cell).matches();
    }

    /** Returns whether they are a contest rather than words. One cell is enough only if the delimiter is in no doubt. */
    static boolean areData(List<String> cells, int fewest) {
        List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
        long numbers = filled.stream().filter(Numbers::looksNumeric).count();
        return filled.size() >= fewest
                && (Numbers.looksNumeric(filled.get(0))
                        || (numbers > 1 && 2 * numbers >= filled.size())
                        || filled.stream().anyMatch(Cells::isList));
    }
}
