package dev.archery.cli.input;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import java.util.Arrays;

/** Makes {@link Cells} of FastCSV's fields. In a table of contests, a separator inside brackets needs no quotes. */
final class CellCollector extends CsvCallbackHandler<Cells> {
    static final long NO_NUMBER = -1;

    private static final int MOST_CELLS = 1_001_000;

    private final Table table;
    private final char separator;
    private final boolean holdsContests;
    private final StringBuilder list = new StringBuilder();
    private int openBrackets;
    private long[] cells = new long[16];
    private final StringBuilder text = new StringBuilder();
    private int count;

    CellCollector(Table table, char separator, boolean holdsContests) {
        this.table = table;
        this.separator = separator;
        this.holdsContests = holdsContests;
    }

    @Override
    protected void beginRecord(long line) {
        count = 0;
        text.setLength(0);
    }

    @Override
    protected void addField(char[] field, int offset, int length, boolean isQuoted) {
        // pandas writes hits as 2.0. An item's cell stays as it is written, since the report follows that.
        boolean endsInZero =
                holdsContests && length > 2 && field[offset + length - 2] == '.' && field[offset + length - 1] == '0';
        long number = openBrackets > 0 ? NO_NUMBER : number(field, offset, endsInZero ? length - 2 : length);
        if (number >= 0 || (number != NO_NUMBER && !endsInZero)) {
            add(number);
        } else if (openBrackets > 0 || (holdsContests && !isQuoted && opensAList(field, offset, length))) {
            for (int at = offset; at < offset + length; at++) {
                openBrackets += isOpener(field[at]) ? 1 : "]})".indexOf(field[at]) >= 0 ? -1 : 0;
            }
            list.append(field, offset, length).append(separator);
            if (openBrackets <= 0) {
                endList();
            }
        } else if (length > 0 || isQuoted || separator != Table.SPACES) {
            add(Cells.textCell(new String(field, offset, length).strip(), text));
        }
    }

    /** Returns the cell of a simple number, unless that would be written in another way. A name such as 007 keeps its zeros. */
    static long number(char[] field, int offset, int length) {
        if (length == 0
                || length > Cells.MAX_DIGITS
                || (length > 1 && field[offset] == '0' && field[offset + 1] != '.')) {
            return NO_NUMBER;
        }
        long digits = 0;
        int scale = 0;
        for (int index = 0; index < length; index++) {
            char c = field[offset + index];
            if (c >= '0' && c <= '9') {
                digits = 10 * digits + (c - '0');
            } else if (c == '.' && scale == 0 && index > 0 && index < length - 1) {
                scale = length - 1 - index;
            } else {
                return NO_NUMBER;
            }
        }
        return scale == 0 ? digits : Cells.decimalCell(digits, scale);
    }

    /** A bracket before a letter is a part of some remark, and may never be closed. */
    private static boolean opensAList(char[] field, int offset, int length) {
        for (int at = offset; at < offset + length; at++) {
            if (isOpener(field[at]) && (at + 1 == offset + length ? length == 1 : field[at + 1] <= '9')) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOpener(char c) {
        return c == '[' || c == '{' || c == '(';
    }

    private void endList() {
        add(Cells.textCell(list.substring(0, list.length() - 1).strip(), text));
        list.setLength(0);
        openBrackets = 0;
    }

    private void add(long cell) {
        if (count == MOST_CELLS) {
            throw new IllegalArgumentException("the row has more cells than the limit of 1,001,000");
        } else if (count == cells.length) {
            cells = Arrays.copyOf(cells, 2 * count);
        }
        cells[count++] = cell;
    }

    @Override
    protected Cells buildRecord() {
        if (openBrackets > 0) {
            endList();
        }
        return new Cells(table.line(), separator, Arrays.copyOf(cells, count), text.isEmpty() ? "" : text.toString());
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return count;
    }

    @Override
    protected void setComment(char[] comment, int offset, int length) {}

    @Override
    protected void setEmpty() {}
}
