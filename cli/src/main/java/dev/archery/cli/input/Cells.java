package dev.archery.cli.input;

import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The cells of one row of a table, without their padding. A file may have a million rows, so each cell is one {@code long}:
 * plain digits are their number, a simple decimal is its digits and its scale, and any other cell is its place in the row's text.
 */
public final class Cells extends AbstractList<String> {
    private static final long TEXT = 0b10L << 62;
    private static final long DECIMAL = 0b11L << 62;
    private static final int PLACE_BITS = 31;
    private static final int SCALE_BITS = 5;

    /** The most characters, digits and point together, of a number that is kept in a cell itself. */
    static final int MAX_DIGITS = 18;

    private final long line;
    private final char separator;
    private final long[] cells;

    /** The cells that are no simple numbers, one after another. */
    private final String text;

    Cells(long line, char separator, long[] cells, String text) {
        this.line = line;
        this.separator = separator;
        this.cells = cells;
        this.text = text;
    }

    static long decimalCell(long digits, int scale) {
        return DECIMAL | digits << SCALE_BITS | scale;
    }

    /** Appends a cell to a row's text, and returns its place there. */
    static long textCell(String cell, StringBuilder text) {
        long start = text.length();
        return TEXT | start << PLACE_BITS | text.append(cell).length();
    }

    /** Makes a row of cells that were never in a table, as those of a JSON object. */
    public static Cells of(long line, List<String> texts) {
        StringBuilder text = new StringBuilder();
        long[] cells = new long[texts.size()];
        for (int column = 0; column < cells.length; column++) {
            char[] field = texts.get(column).toCharArray();
            long number = CellCollector.number(field, 0, field.length);
            cells[column] = number != CellCollector.NO_NUMBER ? number : textCell(texts.get(column), text);
        }
        return new Cells(line, ',', cells, text.toString());
    }

    /** Returns the same cells as the row of another line. */
    public Cells onLine(long other) {
        return new Cells(other, separator, cells, text);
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
        return cells.length;
    }

    /** A cell past the end is empty, since a row may leave out its last ones. */
    @Override
    public String get(int column) {
        if (isSimple(column)) {
            return isPlain(column)
                    ? Long.toString(cells[column])
                    : simple(column).toPlainString();
        }
        long place = column < size() ? cells[column] & ~TEXT : 0;
        return text.substring((int) (place >>> PLACE_BITS), (int) place & Integer.MAX_VALUE);
    }

    /** Returns the row without its empty cells. */
    public Cells filled() {
        int[] kept = IntStream.range(0, size())
                .filter(column -> isSimple(column) || !get(column).isEmpty())
                .toArray();
        return kept.length == size()
                ? this
                : new Cells(
                        line,
                        separator,
                        Arrays.stream(kept).mapToLong(column -> cells[column]).toArray(),
                        text);
    }

    public boolean isPlain(int column) {
        return column < size() && cells[column] >= 0;
    }

    /** Returns whether a cell is plain digits, perhaps with a decimal point between them. */
    public boolean isSimple(int column) {
        return column < size() && (cells[column] & DECIMAL) != TEXT;
    }

    /** Returns the number in a {@linkplain #isSimple simple} cell, with its point read as a decimal point. */
    public BigDecimal simple(int column) {
        long cell = cells[column];
        return cell >= 0
                ? BigDecimal.valueOf(cell)
                : BigDecimal.valueOf((cell & ~DECIMAL) >>> SCALE_BITS, (int) (cell & ((1 << SCALE_BITS) - 1)));
    }

    /** Returns about what the row takes in the heap, at least. */
    public long bytes() {
        return 48 + (long) Long.BYTES * cells.length + (text.isEmpty() ? 0 : 40 + text.length());
    }

    /** Returns whether a cell is meant as one number, even an invalid one. */
    public boolean isNumber(int column) {
        return isSimple(column) || Numbers.looksNumeric(InputText.tidy(get(column)));
    }

    public long whole(int column) {
        return isPlain(column) ? cells[column] : whole(column, () -> "cell " + (column + 1));
    }

    /** The name says in an error what was read. */
    public long whole(int column, Supplier<String> name) {
        return isPlain(column) ? cells[column] : Numbers.whole(get(column), name);
    }
}
