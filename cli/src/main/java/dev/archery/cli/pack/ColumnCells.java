package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells from a column's cells what kind of column it is. Empty cells count for nothing. */
record ColumnCells(List<Cells> rows, int column) {
    private Stream<Cells> filledRows() {
        return rows.stream()
                .filter(row -> row.isSimple(column) || !row.get(column).isEmpty());
    }

    Stream<String> texts() {
        return filledRows().map(row -> row.get(column));
    }

    boolean areEmpty() {
        return filledRows().findAny().isEmpty();
    }

    /** A few words such as "n/a" among them do not make it a column of text. */
    boolean areNumbers() {
        long filled = filledRows().count();
        long numbers = 0;
        long others = 0;
        for (int row = 0; 2 * numbers < filled && 2 * others <= filled; row++) {
            if (Amount.isIn(rows.get(row), column) || QuantityColumn.isUnlimited(rows.get(row), column)) {
                numbers++;
            } else if (!rows.get(row).get(column).isEmpty()) {
                others++;
            }
        }
        return numbers > 0 && 2 * numbers >= filled;
    }

    boolean areText() {
        return !areEmpty() && !areNumbers();
    }

    boolean areDigits() {
        return texts().allMatch(text -> text.chars().allMatch(Character::isDigit));
    }

    boolean areDistinct() {
        Set<String> seen = new HashSet<>();
        return texts().allMatch(seen::add);
    }

    /**
     * Returns whether the cells count up from 0 or 1, and perhaps start again, for as many steps as it takes to be sure.
     * They may pass over lines that are no items.
     */
    boolean numberTheRows(int minSteps) {
        int steps = 0;
        Cells previous = null;
        for (Cells row : rows) {
            if (!row.isPlain(column)) {
                return false;
            }
            long step = previous == null ? 0 : row.whole(column) - previous.whole(column);
            if (previous != null && step > 0 && step <= row.line() - previous.line()) {
                steps++;
            } else if (row.whole(column) > 1) {
                return false;
            }
            previous = row;
        }
        return steps >= minSteps;
    }
}
