package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.SummaryName;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * Finds the rows that sum up others, which would be packed as items. A row is a total if both its label and its numbers
 * say so. If only one of them does, it is in doubt, and the user has to say.
 */
final class Summaries {
    /** More would not fit in a message. They are reported once these are settled. */
    private static final int MAX_DOUBTS = 200;

    private static final int MAX_FOOTER_ROWS = 5;

    private final List<Cells> rows;
    private final Columns columns;
    private final FileOptions options;
    private final Sums sums;
    private final Map<Integer, RowLabel> labels = new LinkedHashMap<>();
    private final BitSet totals = new BitSet();
    private final SortedMap<Integer, String> doubts = new TreeMap<>();

    /** The totals, the rows in doubt, and those with a label that will make them one or the other. */
    private final BitSet notItems = new BitSet();

    /** The items that a total counts with no other total between them. */
    private final BitSet grouped = new BitSet();

    Summaries(List<Cells> rows, Columns columns, FileOptions options) {
        this.rows = rows;
        this.columns = columns;
        this.options = options;
        sums = new Sums(rows, columns, notItems, options.kindOfWeights() == Amounts.Kind.SIGNED);
        for (int row = 0; row < rows.size(); row++) {
            RowLabel label = RowLabel.of(rows.get(row), isNearAnEnd(row));
            if (label.kind() != SummaryName.NONE && isOpen(row)) {
                labels.put(row, label);
                notItems.set(row, label.kind().isAlone());
            }
        }
        // The groups come first, since a grand total passes over their totals.
        forEach(SummaryName.GROUP_TOTAL, (row, label) -> leaveOutIfASum(row));
        boolean hasGroups = !totals.isEmpty();
        forEach(SummaryName.GROUP_TOTAL, (row, label) -> doubtGroupTotal(row, label, hasGroups));
        forEach(SummaryName.AVERAGE, (row, label) -> doubt(row, label + " is the label of an average"));
        doubtFooters();
        forEach(SummaryName.PERHAPS, this::doubtIfNumbersAgree);
        doubtRowsWithoutAName();
        forEach(SummaryName.TOTAL, this::settleTotal);
        doubtIfASumOfMany(notItems.nextClearBit(0));
        doubtIfASumOfMany(notItems.previousClearBit(rows.size() - 1));
        doubtRowsOutsideTheGroups();
        Folders.among(rows, columns).forEach((row, name) -> doubt(row, name + " is a folder that holds other rows"));
    }

    private boolean isOpen(int row) {
        return doubts.size() < MAX_DOUBTS
                && !totals.get(row)
                && !doubts.containsKey(row)
                && !options.confirms(rows.get(row).line());
    }

    private void forEach(SummaryName kind, BiConsumer<Integer, String> action) {
        labels.forEach((row, label) -> {
            if (label.kind() == kind && isOpen(row)) {
                action.accept(row, InputText.quote(label.text()));
            }
        });
    }

    private void doubt(int row, String cause) {
        if (isOpen(row)) {
            doubts.put(row, cause);
            notItems.set(row);
        }
    }

    private void leaveOut(int row) {
        totals.set(row);
        notItems.set(row);
    }

    private void leaveOutIfASum(int row) {
        Optional<Sums.Run> counted = sums.find(row, run -> run.items() > 1 && run.isSum());
        counted.ifPresent(run -> {
            leaveOut(row);
            if (Math.abs(run.end() - row) == run.items()) {
                grouped.set(Math.min(row, run.end()), Math.max(row, run.end()) + 1);
            }
        });
    }

    private void settleTotal(int row, String label) {
        Cells cells = rows.get(row);
        if (cells.get(columns.of(Role.WEIGHT)).isEmpty()
                && cells.get(columns.of(Role.VALUE)).isEmpty()) {
            // Its sums are in columns that are not used.
            leaveOut(row);
        } else {
            leaveOutIfASum(row);
            doubt(row, label + " is the label of a total, but the row is not the sum of two or more neighbours");
        }
    }

    private void doubtGroupTotal(int row, String label, boolean hasGroups) {
        if (hasGroups || sums.find(row, Sums.Run::isSum).isPresent()) {
            doubt(row, label + " could be the total of a group");
        }
        doubtIfNumbersAgree(row, label);
    }

    private void doubtIfNumbersAgree(int row, String label) {
        if (Amount.isIn(rows.get(row), columns.of(Role.WEIGHT))
                && (weighsASum(row) || (isNearAnEnd(row) && sums.couldSumUpAll(row)))) {
            doubt(row, label + " could sum up other rows");
        }
    }

    private boolean weighsASum(int row) {
        return sums.find(row, run -> run.items() > 1 && run.weight().isRoundedSum(run.items()))
                .isPresent();
    }

    private boolean isNearAnEnd(int row) {
        return row == 0 || row >= rows.size() - MAX_FOOTER_ROWS;
    }

    private void doubtFooters() {
        IntStream.range(0, rows.size()).filter(this::isNearAnEnd).forEach(row -> {
            String text = RowLabel.firstText(rows.get(row));
            if (!notItems.get(row) && RowLabel.isAFooter(text)) {
                doubt(row, InputText.quote(text) + " could describe the table");
            }
        });
    }

    /** A blank in place of a name or an id stands for a label, unless most rows have one there. */
    private void doubtRowsWithoutAName() {
        int column = columns.of(Role.NAME) == Columns.NONE ? columns.first(rows) : columns.of(Role.NAME);
        int[] nameless = IntStream.range(0, rows.size())
                .filter(row -> !rows.get(row).isPlain(column)
                        && RowLabel.isBlank(rows.get(row).get(column)))
                .filter(row -> RowLabel.firstText(rows.get(row)).isEmpty())
                .toArray();
        for (int row : 2 * nameless.length < rows.size() ? nameless : new int[0]) {
            if (isASum(row)) {
                doubt(row, "the row has no name, and is the sum of its neighbours");
            }
        }
    }

    /** The sum of two rows is too often chance, and so is a rounded sum of just some. A cancelled invoice makes a false sum too. */
    private void doubtIfASumOfMany(int row) {
        int others = rows.size() - notItems.cardinality() - 1;
        if (others > 2) {
            sums.find(
                            row,
                            run -> run.items() > 2
                                    && !run.cancelsOut()
                                    && run.weight().sum().signum() != 0
                                    && (run.isSum() || (run.items() == others && run.isRoundedSum())))
                    .ifPresent(run -> doubt(row, "the row is the sum of " + run.items() + " others"));
        }
    }

    /**
     * Where some rows have a total, one that has none may be a total under an unknown label. Or it may be a line for tax
     * or for what is left. That has one number, so it can pass for an item only where those have one too.
     */
    private void doubtRowsOutsideTheGroups() {
        int firstTotal = totals.stream()
                .filter(row -> row > 0
                        && labels.getOrDefault(row, RowLabel.NONE).kind().isAlone())
                .findFirst()
                .orElse(rows.size());
        boolean hasOneNumber = columns.of(Role.VALUE) == columns.of(Role.WEIGHT);
        for (int row = 0; row < rows.size() && !grouped.isEmpty(); row++) {
            boolean isOutside = !grouped.get(row) && isOpen(row);
            if (isOutside && hasOneNumber && row > firstTotal) {
                doubt(row, "the row stands under a total, and is in no group");
            } else if (isOutside && isASum(row)) {
                doubt(row, "the row is the sum of its neighbours, and is in no group");
            }
        }
    }

    private boolean isASum(int row) {
        return Amount.isIn(rows.get(row), columns.of(Role.WEIGHT))
                && sums.find(row, run -> run.items() > 1 && run.isSum()).isPresent();
    }

    List<Cells> items() {
        List<Cells> items = new ArrayList<>(rows.size());
        for (int row = notItems.nextClearBit(0); row < rows.size(); row = notItems.nextClearBit(row + 1)) {
            items.add(rows.get(row));
        }
        return items;
    }

    List<Long> linesOfTotals() {
        return totals.stream().mapToObj(row -> rows.get(row).line()).toList();
    }

    void requireNoDoubt() {
        if (doubts.isEmpty()) {
            return;
        }
        List<Long> lines =
                doubts.keySet().stream().map(row -> rows.get(row).line()).toList();
        String listed = String.join(",", LineRange.covering(lines));
        String advice = lines.size() == 1
                ? "give --skip %1$s to leave it out, or --item %1$s if it is an item"
                : "other lines are in doubt too; give --skip %1$s to leave them all out, or --item %1$s if all are"
                        + " items, or share them between the two flags";
        throw new IllegalArgumentException(
                "line " + lines.get(0) + ": " + doubts.get(doubts.firstKey()) + "; " + advice.formatted(listed));
    }
}
