package dev.archery.cli.input;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The cells of one row of a table, without their padding. Most are plain digits, and those never become strings. */
public final class Cells extends AbstractList<String> {
    private final long line;
    private final char separator;

    /** Negative for a cell that is more than plain digits, and so has a text. */
    private final long[] numbers;

    private final String[] texts;

    Cells(long line, char separator, long[] numbers, String[] texts) {
        this.line = line;
        this.separator = separator;
        this.numbers = numbers;
        this.texts = texts;
    }

    /** Makes a row of cells that were never in a table, as those of a JSON object. */
    public static Cells of(long line, List<String> texts) {
        long[] numbers = texts.stream()
                .mapToLong(text -> CellCollector.digits(text.toCharArray(), 0, text.length()))
                .toArray();
        String[] kept = new String[numbers.length];
        Arrays.setAll(kept, column -> numbers[column] < 0 ? texts.get(column) : "");
        return new Cells(line, ',', numbers, kept);
    }

    /** Returns the same cells as the row of another line. */
    public Cells onLine(long other) {
        return new Cells(other, separator, numbers, texts);
    }

    /** Returns the line on which the row begins. */
    public long line() {
        return line;
    }

    public char separator() {
        return separator;
    }

    public boolean areBySpaces() {
        return separator == Table.SPACES;
    }

    @Override
    public int size() {
        return numbers.length;
    }

    /** A cell past the end is empty, since a row may leave out its last ones. */
    @Override
    public String get(int column) {
        return column >= size() ? "" : numbers[column] >= 0 ? Long.toString(numbers[column]) : texts[column];
    }

    /** Returns the row without its empty cells. */
    public Cells filled() {
        int[] kept = IntStream.range(0, size())
                .filter(column -> isPlain(column) || !texts[column].isEmpty())
                .toArray();
        return kept.length == size()
                ? this
                : new Cells(
                        line,
                        separator,
                        Arrays.stream(kept).mapToLong(column -> numbers[column]).toArray(),
                        Arrays.stream(kept).mapToObj(column -> texts[column]).toArray(String[]::new));
    }

    public boolean isPlain(int column) {
        return column < size() && numbers[column] >= 0;
    }

    /** Returns whether a cell is meant as one number, even an invalid one. */
    public boolean isNumber(int column) {
        return isPlain(column) || Numbers.looksNumeric(InputText.tidy(get(column)));
    }

    public long whole(int column) {
        return isPlain(column) ? numbers[column] : whole(column, () -> "cell " + (column + 1));
    }

    /** The name says in an error what was read. */
    public long whole(int column, Supplier<String> name) {
        return isPlain(column) ? numbers[column] : Numbers.whole(get(column), name);
    }
}
